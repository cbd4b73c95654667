// Counts the words of standard input into a map, through bufio.Scanner's lines and strings.Fields.
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"strings"
)

func main() {
	counts := map[string]int{}
	scanner := bufio.NewScanner(os.Stdin)
	for scanner.Scan() {
		for _, word := range strings.Fields(scanner.Text()) {
			counts[word]++
		}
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
