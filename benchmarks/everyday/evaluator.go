// Switches: a stack machine's loop, and a tree of expressions walked by type.
package main

import "fmt"

type opcode uint8

const (
	push opcode = iota
	load
	store
	add
	multiply
	remainder
	less
	jumpIf
	halt
)

type instruction struct {
	op      opcode
	operand int
}

func run(program []instruction) int {
	var variables [2]int
	var stack []int
	pop := func() int {
		top := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		return top
	}
	for pc := 0; ; pc++ {
		switch in := program[pc]; in.op {
		case push:
			stack = append(stack, in.operand)
		case load:
			stack = append(stack, variables[in.operand])
		case store:
			variables[in.operand] = pop()
		case add:
			b := pop()
			stack[len(stack)-1] += b
		case multiply:
			b := pop()
			stack[len(stack)-1] *= b
		case remainder:
			b := pop()
			stack[len(stack)-1] %= b
		case less:
			b, a := pop(), pop()
			stack = append(stack, max(b-a, 0))
		case jumpIf:
			if pop() != 0 {
				pc = in.operand - 1
			}
		case halt:
			return variables[1]
		}
	}
}

type (
	number   int
	variable struct{}
	sum      struct{ left, right any }
	product  struct{ left, right any }
)

func build(depth int) any {
	switch {
	case depth == 0:
		return variable{}
	case depth == 1:
		return number(3)
	case depth%2 == 0:
		return &sum{build(depth - 1), build(depth - 2)}
	}
	return &product{build(depth - 1), build(depth - 2)}
}

func evaluate(expression any, x int) int {
	switch e := expression.(type) {
	case number:
		return int(e)
	case *sum:
		return evaluate(e.left, x) + evaluate(e.right, x)
	case *product:
		return evaluate(e.left, x) * evaluate(e.right, x) % 10007
	}
	return x
}

func main() {
	fmt.Println(run([]instruction{
		{load, 1}, {push, 31}, {multiply, 0}, {load, 0}, {add, 0}, {push, 1000003}, {remainder, 0}, {store, 1},
		{load, 0}, {push, 1}, {add, 0}, {store, 0}, {load, 0}, {push, 1000000}, {less, 0}, {jumpIf, 0}, {halt, 0},
	}))
	tree, total := build(20), 0
	for x := range 500 {
		total += evaluate(tree, x)
	}
	fmt.Println(total)
}
