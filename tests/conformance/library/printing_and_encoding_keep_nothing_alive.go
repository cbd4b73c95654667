// run

package main

import (
	"encoding/json"
	"fmt"
	"runtime"
	"time"
)

type Record struct {
	Items []int
	Name  string
}

func isFreedAfter(use func(*Record)) bool {
	freed := make(chan bool, 1)
	func() {
		record := &Record{[]int{1}, "x"}
		runtime.SetFinalizer(record, func(*Record) { freed <- true })
		use(record)
	}()
	for range 100 {
		runtime.GC()
		select {
		case <-freed:
			return true
		case <-time.After(10 * time.Millisecond):
		}
	}
	return false
}

func main() {
	fmt.Println(isFreedAfter(func(r *Record) { fmt.Println(r) }))
	fmt.Println(isFreedAfter(func(r *Record) { fmt.Printf("%+v\n", r) }))
	fmt.Println(isFreedAfter(func(r *Record) { json.Marshal(r) }))
	fmt.Println(isFreedAfter(func(r *Record) { json.Unmarshal([]byte(`{"Items":[1,2]}`), r) }))
}
