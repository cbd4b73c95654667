// fails 2 "fatal error: stack overflow"

package main

import "fmt"

func main() {
	defer func() { fmt.Println("recovered:", recover()) }()
	m := map[string]any{"list": []int{1}}
	m["self"] = []any{m}
	fmt.Println("before")
	fmt.Println(m)
}
