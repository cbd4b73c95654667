// 100 million inserts and as many deletes, in a map that stays at a million entries.
package main

import "fmt"

func main() {
	const size, inserts = 1_000_000, 100_000_000
	m := map[int]int{}
	for i := range inserts {
		m[i] = i
		delete(m, i-size)
	}
	sum := 0
	for key, element := range m {
		sum += key + element
	}
	fmt.Println(len(m), sum)
}
