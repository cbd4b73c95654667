// Sorts written by hand: a quicksort, and a generic heap with a comparison function.
package main

import "fmt"

type generator struct{ state uint64 }

func (g *generator) next() uint32 {
	g.state ^= g.state << 13
	g.state ^= g.state >> 7
	g.state ^= g.state << 17
	return uint32(g.state >> 32)
}

func quicksort(values []int) {
	if len(values) < 2 {
		return
	}
	pivot := values[len(values)/2]
	i, j := 0, len(values)-1
	for i <= j {
		for values[i] < pivot {
			i++
		}
		for values[j] > pivot {
			j--
		}
		if i <= j {
			values[i], values[j] = values[j], values[i]
			i++
			j--
		}
	}
	quicksort(values[:j+1])
	quicksort(values[i:])
}

type heap[T any] struct {
	items []T
	less  func(a, b T) bool
}

func (h *heap[T]) push(item T) {
	h.items = append(h.items, item)
	for i := len(h.items) - 1; i > 0 && h.less(h.items[i], h.items[(i-1)/2]); i = (i - 1) / 2 {
		h.items[i], h.items[(i-1)/2] = h.items[(i-1)/2], h.items[i]
	}
}

func (h *heap[T]) pop() T {
	top, last := h.items[0], len(h.items)-1
	h.items[0] = h.items[last]
	h.items = h.items[:last]
	for i := 0; 2*i+1 < last; {
		child := 2*i + 1
		if child+1 < last && h.less(h.items[child+1], h.items[child]) {
			child++
		}
		if !h.less(h.items[child], h.items[i]) {
			break
		}
		h.items[i], h.items[child] = h.items[child], h.items[i]
		i = child
	}
	return top
}

type job struct{ due, id int }

func main() {
	random := generator{88172645463325252}
	values := make([]int, 1000000)
	for i := range values {
		values[i] = int(random.next())
	}
	queue := heap[job]{less: func(a, b job) bool { return a.due < b.due }}
	for id, due := range values[:300000] {
		queue.push(job{due, id})
	}
	checksum := 0
	for len(queue.items) > 0 {
		checksum = (checksum*31 + queue.pop().due) % 1000003
	}
	quicksort(values)
	fmt.Println(values[len(values)/2], checksum)
}
