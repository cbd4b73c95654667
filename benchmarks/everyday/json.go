// Package encoding/json: records encoded one by one, and decoded both into structs and into any.
package main

import (
	"encoding/json"
	"fmt"
	"strconv"
)

type Item struct {
	ID    int            `json:"id"`
	Name  string         `json:"name"`
	Price float64        `json:"price"`
	Tags  []string       `json:"tags,omitempty"`
	Sizes map[string]int `json:"sizes"`
}

func main() {
	size, heights, members := 0, 0, 0
	for i := range 100_000 {
		tags := []string{"new", "blue", "heavy"}[:i%4]
		text, _ := json.Marshal(Item{i, "item " + strconv.Itoa(i), float64(i) / 100, tags, map[string]int{"w": 3, "h": i % 50}})

		var item Item
		var loose any
		json.Unmarshal(text, &item)
		json.Unmarshal(text, &loose)
		size, heights, members = size+len(text), heights+item.Sizes["h"], members+len(loose.(map[string]any))
	}
	fmt.Println(size, heights, members)
}
