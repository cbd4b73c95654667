package main

import (
	"fmt"
	"io"
)

func describe[T any](v any) string {
	switch v := v.(type) {
	case nil:
		return fmt.Sprint("nil ", v)
	case T:
		return fmt.Sprintf("T %T", &v)
	case int8, string:
		return fmt.Sprintf("either %T", &v)
	case []T:
		return fmt.Sprint("slice ", len(v))
	case int16:
		change := func() { v *= 2 }
		change()
		return fmt.Sprint("int16 ", int(v))
	case error:
		return "error " + v.Error()
	default:
		return fmt.Sprintf("other %T", v)
	}
}

func main() {
	for _, v := range []any{nil, int8(1), int16(-4), []int8{1}, io.EOF, 1.5} {
		fmt.Println(describe[int8](v), "|", describe[error](v), "|", describe[any](v))
	}
}

// Output:
// nil <nil> | nil <nil> | nil <nil>
// T *int8 | either *interface {} | T *interface {}
// int16 -8 | int16 -8 | T *interface {}
// slice 1 | other []int8 | T *interface {}
// error EOF | T *error | T *interface {}
// other float64 | other float64 | T *interface {}
