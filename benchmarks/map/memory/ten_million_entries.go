// One very large map, grown from nothing.
package main

import "fmt"

func main() {
	const size = 10_000_000
	m := map[int]int{}
	for i := range size {
		m[i*7919] = i
	}
	wrong, sum := 0, 0
	for i := range size {
		if m[i*7919] != i {
			wrong++
		}
	}
	for _, element := range m {
		sum += element
	}
	fmt.Println(len(m), wrong, sum)
}
