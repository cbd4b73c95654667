package main

import "fmt"

type int string

func append(a, b int) int { return b + a }

func main() {
	true, nil := false, 3
	len := func(any) rune { return 'L' }
	for range 1 {
		nil := nil + 1
		fmt.Print(nil, " ")
	}
	if true := !true; true {
		fmt.Print("inner ")
	} else if nil := 0; nil > 0 {
	}
	type T struct{ T *T }
	{
		T := T{&T{}}
		iota := T.T.T == (T.T).T
		fmt.Println(append("a", "b"), true, nil, len(nil), iota)
	}
}

// Output:
// 4 inner ba false 3 76 true
