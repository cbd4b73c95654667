// run

package main

import (
	"fmt"
	"math"
	"runtime"
	"strings"
	"unique"
	"weak"
)

type record struct {
	id      int
	payload [100]int
}

var global int

func main() {
	kept := &record{id: 7}
	names := map[weak.Pointer[record]]string{weak.Make(kept): "kept"}
	var dropped []weak.Pointer[record]
	for id := range 1000 {
		dropped = append(dropped, weak.Make(&record{id: id}))
	}
	inner, outside := weak.Make(&kept.payload[5]), weak.Make(&global)
	runtime.GC()
	dead := 0
	for _, pointer := range dropped {
		if pointer.Value() == nil {
			dead++
		}
	}
	fmt.Println(dead > 990, dropped[0] == dropped[1], names[weak.Make(kept)], weak.Make(kept).Value().id)
	fmt.Println(inner.Value() == &kept.payload[5], outside.Value() == &global, weak.Make[int](nil) == weak.Pointer[int]{})

	handle := unique.Make("abab")
	for i := range 1000 {
		unique.Make(i)
	}
	runtime.GC()
	fmt.Println(handle == unique.Make(strings.Repeat("ab", 2)), handle == unique.Make("ab"), handle.Value())
	fmt.Println(unique.Make[any](1).Value(), unique.Make(1).Value(), unique.Make(math.NaN()) == unique.Make(math.NaN()))
}
