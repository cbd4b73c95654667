// run

// Times are equal as keys only if their locations and monotonic readings are, too.
package main

import (
	"fmt"
	"time"
	_ "time/tzdata"
)

func parse(text string) time.Time {
	t, _ := time.Parse(time.RFC3339, text)
	return t
}

func main() {
	time.Local = time.UTC
	paris, _ := time.LoadLocation("Europe/Paris")
	noon := time.Date(2020, 7, 1, 12, 0, 0, 0, time.UTC)
	seen := map[time.Time]int{noon: 1}
	seen[noon.In(paris)] += 10
	seen[noon.In(paris).UTC()]++
	seen[parse("2020-07-01T12:00:00Z")]++
	fmt.Println(seen)

	// Zones of whole hours are shared, and others are made anew.
	fmt.Println(parse("2020-07-01T12:00:00+03:00") == parse("2020-07-01T12:00:00+03:00"))
	fmt.Println(parse("2020-07-01T12:00:00+03:20") == parse("2020-07-01T12:00:00+03:20"))

	now := time.Now()
	fmt.Println(now == now.Round(0), now.Equal(now.Round(0)), now.Add(time.Hour).Add(-time.Hour) == now)
	fmt.Println(struct{ hidden time.Time }{noon})

	for _, name := range []string{"Mars/Olympus", "../Paris", "Europe"} {
		_, err := time.LoadLocation(name)
		fmt.Println(err)
	}
}
