package main

import "fmt"

func three() (int8, string, error)                { return -1, "s", nil }
func sliceAndMore() ([]any, int, string)          { return []any{0}, 1, "2" }
func mapAndKey(m map[any]int) (map[any]int, int8) { return m, 1 }
func floats() (float32, float32)                  { return 1, 2 }
func widened() (any, any, any)                    { return three() }
func rest(first any, more ...any) string          { return fmt.Sprint(first, len(more), more == nil) }
func pair() (int, []int)                          { return 1, []int{2} }

func main() {
	m := map[any]int{int8(1): 1, 1: 2}
	delete(mapAndKey(m))
	fmt.Println(append(sliceAndMore()), m, complex(floats()), max(floats()))
	fmt.Println(widened())
	fmt.Println(rest(three()), rest(1), rest(pair()), rest(1, nil), rest(1, nil...), rest(1, []any{}...))
	var a, b, c any = three()
	m[a], _ = pair()
	fmt.Println(a, b, c, m[int8(-1)])
}

// Output:
// [0 1 2] map[1:2] (1+2i) 2
// -1 s <nil>
// -1 2 false 1 0 true 1 1 false 1 1 false 1 0 true 1 0 false
// -1 s <nil> 1
