// What Go documents as safe for concurrent use gives each goroutine the right answer, from the first use on.

package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/maphash"
	"io"
	"log"
	"math/rand"
	"reflect"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"sync"
	"time"
)

type level int

func (l level) String() string               { return "L" + strconv.Itoa(int(l)) }
func (l level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

type record struct {
	ID     int
	Levels map[string]level
}

func main() {
	address := regexp.MustCompile(`(\w+)@(\d+)`)
	replacer := strings.NewReplacer("a", "1", "bb", "2")
	seed := maphash.MakeSeed()
	root, cancel := context.WithCancel(context.Background())
	var lines bytes.Buffer
	logger := log.New(&lines, "", 0)

	var workers, waiters sync.WaitGroup
	for worker := range 6 {
		workers.Go(func() {
			for round := range 40 {
				id := worker*100 + round
				n := strconv.Itoa(id)
				expect := func(got any, want string) {
					if text := fmt.Sprint(got); text != want {
						fmt.Println(text, "is not", want)
					}
				}
				value := record{id, map[string]level{"x": level(id)}}
				encoded, _ := json.Marshal(value)
				expect(string(encoded), `{"ID":`+n+`,"Levels":{"x":"L`+n+`"}}`)
				var decoded struct{ Levels map[string]string }
				json.Unmarshal(encoded, &decoded)
				expect(decoded, "{map[x:L"+n+"]}")
				expect(fmt.Sprintf("%+v", value), "{ID:"+n+" Levels:map[x:L"+n+"]}")
				expect(reflect.TypeOf(value) == reflect.TypeFor[record](), "true")
				expect(address.ReplaceAllStringFunc("u@"+n, strings.ToUpper), "U@"+n)
				expect(address.FindStringSubmatch("u@"+n), "[u@"+n+" u "+n+"]")
				expect(replacer.Replace("abb"+n), "12"+n)
				expect(errors.Is(fmt.Errorf("%d: %w", id, io.EOF), io.EOF), "true")
				expect(maphash.String(seed, n) == maphash.Bytes(seed, []byte(n)), "true")
				expect(time.Unix(int64(id), 0).Local().UTC().Unix(), n)
				order := rand.Perm(5)
				sort.Slice(order, func(a, b int) bool { return order[a] < order[b] })
				expect(slices.Compact(order), "[0 1 2 3 4]")
				var scanned int
				fmt.Sscanf(n, "%d", &scanned)
				expect(scanned, n)
				logger.Println("level", level(7))
				child, stop := context.WithTimeout(context.WithValue(root, level(0), id), time.Hour)
				waiters.Go(func() { <-child.Done(); stop() })
				if id == 320 {
					cancel()
				}
			}
		})
	}
	workers.Wait()
	waiters.Wait()
	fmt.Println(strings.Count(lines.String(), "level L7\n"))
}

// Output:
// 240
