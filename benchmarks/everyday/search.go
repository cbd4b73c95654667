// Backtracking and permutation on small arrays: queens, and pancake flips.
package main

import "fmt"

const size = 11

type board struct {
	columns         [size]bool
	rising, falling [2 * size]bool
}

func (b *board) solutions(row int) int {
	if row == size {
		return 1
	}
	count := 0
	for column := 0; column < size; column++ {
		if b.columns[column] || b.rising[row+column] || b.falling[row-column+size] {
			continue
		}
		b.columns[column], b.rising[row+column], b.falling[row-column+size] = true, true, true
		count += b.solutions(row + 1)
		b.columns[column], b.rising[row+column], b.falling[row-column+size] = false, false, false
	}
	return count
}

func flips(stack [9]int) int {
	count := 0
	for ; stack[0] != 0; count++ {
		for i, j := 0, stack[0]; i < j; i, j = i+1, j-1 {
			stack[i], stack[j] = stack[j], stack[i]
		}
	}
	return count
}

func main() {
	stack := [9]int{0, 1, 2, 3, 4, 5, 6, 7, 8}
	most := 0
	var permute func(from int)
	permute = func(from int) {
		if from == len(stack) {
			most = max(most, flips(stack))
		}
		for i := from; i < len(stack); i++ {
			stack[from], stack[i] = stack[i], stack[from]
			permute(from + 1)
			stack[from], stack[i] = stack[i], stack[from]
		}
	}
	for range 3 {
		permute(0)
	}
	fmt.Println(new(board).solutions(0), most)
}
