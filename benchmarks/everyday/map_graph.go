// Maps as a graph, a set and a memo: breadth-first search, nested counts and Collatz chains.
package main

import "fmt"

const nodes = 100000

func reach(edges map[int][]int, start int) (total int) {
	distance := map[int]int{start: 0}
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, to := range edges[from] {
			if _, seen := distance[to]; !seen {
				distance[to] = distance[from] + 1
				total += distance[to]
				queue = append(queue, to)
			}
		}
	}
	return total
}

func chain(n int64, memo map[int64]int32) int32 {
	if length, known := memo[n]; known {
		return length
	}
	next := n / 2
	if n%2 == 1 {
		next = 3*n + 1
	}
	length := 1 + chain(next, memo)
	memo[n] = length
	return length
}

func main() {
	edges := map[int][]int{}
	neighbours := map[byte]map[int]struct{}{}
	for from := range nodes {
		for _, factor := range []int{7, 31, 101} {
			to := (from*factor + 1) % nodes
			edges[from] = append(edges[from], to)
			if neighbours[byte(from)] == nil {
				neighbours[byte(from)] = map[int]struct{}{}
			}
			neighbours[byte(from)][to] = struct{}{}
		}
	}
	total, longest := 0, int32(0)
	for start := range 8 {
		total += reach(edges, start)
	}
	memo := map[int64]int32{1: 1}
	for n := int64(1); n < 300000; n++ {
		longest = max(longest, chain(n, memo))
	}
	fmt.Println(total, len(neighbours[7]), longest)
}
