package main

import "fmt"

type stats struct {
	n    int8
	tags []string
}

func main() {
	counts, text, lists := map[[2]int8]int8{}, map[any]string{}, map[string][]int8{}
	key := [2]int8{-1, 1}
	for range 3 {
		counts[key] -= 50
		counts[key] >>= 1
		text[key] += text[nil] + "x"
		text[nil] += "y"
		lists["a"] = append(lists["a"], int8(len(lists["a"])+len(lists)))
	}
	lists["b"] = append(lists["b"], func() int8 { clear(lists); return 9 }())
	pointers := map[int]*stats{1: {}}
	pointers[1].n--
	nested := map[int]map[int]stats{1: {}}
	nested[1][2] = stats{nested[1][2].n + 1, append(nested[3][4].tags, "t")}
	nested[1][2].tags[0] += "!"
	fmt.Println(counts, text, lists, *pointers[1], nested)
}

// Output:
// map[[-1 1]:-44] map[<nil>:yyy [-1 1]:xyxyyx] map[b:[9]] {-1 []} map[1:map[2:{1 [t!]}]]
