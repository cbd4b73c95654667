package sorting

// Search bisects [0, n) for the first index at which reached holds, and returns n if there is none.
func Search(n int, reached func(int) bool) (first int) {
	for first < n {
		if middle := first + (n-first)>>1; reached(middle) {
			n = middle
		} else {
			first = middle + 1
		}
	}
	return first
}
