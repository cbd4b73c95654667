package main

import "fmt"

func main() {
	var trail []int
	ready := make(chan int)
	close(ready)
rows:
	for i := 0; ; i++ {
	choice:
		switch {
		case i < 4:
			for j := range 9 {
			waiting:
				select {
				case <-ready:
					for {
						switch {
						case j == 0:
							break waiting
						case i == 0:
							continue rows
						case i == 1:
							break choice
						case i == 2:
							goto next
						}
						break rows
					}
				}
				trail = append(trail, 10*i+j)
			}
		}
		trail = append(trail, -i)
	next:
	}
	fmt.Println(trail)
}

// Output:
// [0 10 -1 20 30]
