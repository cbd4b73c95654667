// run

// Each of these would overflow the machine's own stack if it were walked by recursion in C++.

package main

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
)

const depth = 60_000

type Link struct{ Next any }

func nested(innermost any, wrap func(any) any) any {
	for range depth {
		innermost = wrap(innermost)
	}
	return innermost
}

func main() {
	inSlice := func(v any) any { return []any{v} }
	deep := nested(1, inSlice)
	text, err := json.Marshal(deep)
	fmt.Println(len(fmt.Sprint(deep)), len(text), err, reflect.DeepEqual(deep, nested(2, inSlice)))

	inLink := func(v any) any { return Link{v} }
	printed := fmt.Sprint(map[any]string{nested(2, inLink): "second", nested(1, inLink): "first"})
	fmt.Println(len(printed), strings.HasSuffix(printed, "second]"))

	var decoded any
	fmt.Println(json.Unmarshal(text, &decoded))
	fmt.Println(json.Unmarshal([]byte(strings.Repeat(`{"Next":`, 10_000)+"1"+strings.Repeat("}", 10_000)), new(Link)))

	cycle := map[string]any{}
	cycle["self"] = cycle
	_, err = json.Marshal(cycle)
	fmt.Println(err, reflect.DeepEqual(cycle, map[string]any{"self": cycle}))

	// Neither a part that is shared nor one that a mismatch shows again is a cycle.
	shared := []any{1}
	fmt.Println([]any{shared, []any{shared, []any{shared, Link{Link{shared}}}}})
	type Ring struct{ Members []*Ring }
	ring := new(Ring)
	ring.Members = []*Ring{ring}
	fmt.Println(strings.HasPrefix(fmt.Sprintf("%s", any(ring)), "&{[%!s(*main.Ring=&{[0x"))
}
