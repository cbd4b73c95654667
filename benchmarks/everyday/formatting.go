// Package fmt in hot loops: keys from Sprintf, a table through Fprintf, a String method, and scanning the table back.
package main

import (
	"bufio"
	"bytes"
	"fmt"
)

type Suit int

func (s Suit) String() string { return [...]string{"clubs", "diamonds", "hearts", "spades"}[s] }

func main() {
	const rows = 400_000
	var table bytes.Buffer
	for i := range rows {
		fmt.Fprintf(&table, "%-12s %7d %10.2f %v\n", fmt.Sprintf("key-%d", i), i*7%1000, float64(i)/3, Suit(i%4))
	}
	size, input := table.Len(), bufio.NewReader(&table)

	var (
		key, suit      string
		count, counted int
		price, total   float64
	)
	for range rows {
		fmt.Fscanln(input, &key, &count, &price, &suit)
		counted, total = counted+count, total+price
	}
	fmt.Printf("%d %d %.0f %s %s\n", size, counted, total, key, suit)
}
