// run

// The specification leaves open which of two equal keys wins. Go inserts the wholly constant entries first.
package main

import "fmt"

type point struct{ x, y int }

func main() {
	key, at, two := "a", point{1, 2}, 2
	fmt.Println(map[string]int{key: 1, "a": 2}, map[string]int{"a": 2, key: 1}, map[string]int{key: 1, "a": two})
	fmt.Println(map[point]int{at: 1, {1, 2}: 2}, map[point]int{at: 1, {x: 1, y: two}: 2}, map[point]int{{1, 2}: 1, {1, 2}: 2})
	fmt.Println(map[string][]int{key: {1}, "a": {2}}, map[string][]int{key: {1}, "a": nil})
	fmt.Println(map[string][1]int{key: {1}, "a": {0: 2}}, map[any]any{key: 1, "a": 2})
}
