// Over 10 GB of maps, of several sizes, that die young.
package main

import "fmt"

var latest map[int]string

func main() {
	total := 0
	for i := range 250_000 {
		latest = make(map[int]string, 1<<(i%14))
		for j := range 12 {
			latest[i+j] = "entry"
		}
		total += len(latest)
	}
	fmt.Println(total)
}
