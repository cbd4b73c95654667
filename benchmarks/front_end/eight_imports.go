// Calls one function of each of eight common packages.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"sort"
	"strings"
)

func main() {
	counts := map[string]int{strings.ToUpper("a"): 1, "b": 2}
	keys := slices.Collect(maps.Keys(counts))
	sort.Strings(keys)
	text, _ := json.Marshal(counts)
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	fmt.Fprintln(out, keys, string(text))
}
