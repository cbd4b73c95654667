// A least-recently-used cache with string keys, beside records that are read, changed and written back.
package main

import (
	"fmt"
	"strconv"
)

type entry struct {
	key          string
	newer, older *entry
}

type cache struct {
	entries map[string]*entry
	ring    entry
}

func (e *entry) unlink() { e.newer.older, e.older.newer = e.older, e.newer }

func (c *cache) touch(key string) bool {
	e, hit := c.entries[key]
	if hit {
		e.unlink()
	} else {
		if len(c.entries) == 5000 {
			oldest := c.ring.newer
			oldest.unlink()
			delete(c.entries, oldest.key)
		}
		e = &entry{key: key}
		c.entries[key] = e
	}
	e.newer, e.older = &c.ring, c.ring.older
	e.older.newer, c.ring.older = e, e
	return hit
}

type origin struct {
	region string
	shard  int
}

type tally struct{ hits, misses int }

func main() {
	c := &cache{entries: map[string]*entry{}}
	c.ring.newer, c.ring.older = &c.ring, &c.ring
	regions := []string{"north", "south", "east", "west"}
	tallies := map[origin]tally{}
	kinds := map[any]int{}
	state := 1
	for range 1500000 {
		state = state * 48271 % 2147483647
		from := origin{regions[state%4], state % 97}
		t := tallies[from]
		if c.touch("user:" + strconv.Itoa(state%9000)) {
			t.hits++
			kinds[from.shard]++
		} else {
			t.misses++
			kinds[from.region]++
		}
		tallies[from] = t
	}
	fmt.Println(len(tallies), tallies[origin{"east", 5}], kinds["west"], kinds[5])
}
