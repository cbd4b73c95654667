// Counts the words of standard input through bufio.Scanner into a map.
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
)

func main() {
	counts := map[string]int{}
	scanner := bufio.NewScanner(os.Stdin)
	scanner.Split(bufio.ScanWords)
	for scanner.Scan() {
		counts[scanner.Text()]++
	}
	if err := scanner.Err(); err != nil {
		log.Fatal(err)
	}
	total, most := 0, 0
	for _, count := range counts {
		total += count
		most = max(most, count)
	}
	fmt.Println(total, "words,", len(counts), "different, the commonest", most, "times")
}
