// Gives Go's map the work of workloads.h, for the one WORK KEYS SIZE SECONDS named, and prints nanoseconds of CPU time.
package main

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"syscall"
	"time"
	"unsafe"
)

const batch = 32768

var leastTime time.Duration

func cpuTime() time.Duration {
	const processClock = 2
	var now syscall.Timespec
	syscall.RawSyscall(syscall.SYS_CLOCK_GETTIME, processClock, uintptr(unsafe.Pointer(&now)), 0)
	return time.Duration(now.Nano())
}

func timeOf(work func()) time.Duration {
	start := cpuTime()
	work()
	return cpuTime() - start
}

// perOperation repeats a round, which returns the time that counts. As in Google Benchmark, a first round that is
// too short to be the measurement only warms up.
func perOperation(operations int, round func() time.Duration) float64 {
	runtime.GC()
	total, rounds := round(), 1
	if total < leastTime {
		for total, rounds = 0, 0; total < leastTime; rounds++ {
			total += round()
		}
	}
	return float64(total) / float64(rounds*operations)
}

func expect(actual, wanted int) {
	if actual != wanted {
		panic("wrong result")
	}
}

type keyMaker[K comparable] func(number int) K

func (key keyMaker[K]) keysFrom(first, count int) []K {
	keys := make([]K, count)
	for at := range keys {
		keys[at] = key(first + at)
	}
	return keys
}

// The map lies on the heap, as gomap's always do.
//
//go:noinline
func filled[K comparable](keys []K, hint int) map[K]int {
	table := make(map[K]int, hint)
	for _, key := range keys {
		table[key] = 1
	}
	return table
}

func (key keyMaker[K]) insert(size, hint int) float64 {
	keys, tables := key.keysFrom(0, size), max(1, batch/size)
	return perOperation(tables*size, func() time.Duration {
		return timeOf(func() {
			for i := 0; i < tables; i++ {
				expect(len(filled(keys, hint)), size)
			}
		})
	})
}

func (key keyMaker[K]) lookUp(size int, present bool) float64 {
	table, wanted := filled(key.keysFrom(0, size), 0), make([]K, max(size, batch))
	first, hits := size, 0
	if present {
		first, hits = 0, len(wanted)
	}
	candidates := key.keysFrom(first, size)
	for at := range wanted {
		wanted[at] = candidates[scrambled(at)%uint64(size)]
	}
	return perOperation(len(wanted), func() time.Duration {
		return timeOf(func() {
			found := 0
			for _, key := range wanted {
				found += table[key]
			}
			expect(found, hits)
		})
	})
}

func (key keyMaker[K]) delete(size int) float64 {
	keys, tables := key.keysFrom(0, size), make([]map[K]int, max(1, batch/size))
	return perOperation(len(tables)*size, func() time.Duration {
		for at := range tables {
			tables[at] = filled(keys, 0)
		}
		// A collection that the filling began must not run on into the deleting.
		defer debug.SetGCPercent(debug.SetGCPercent(-1))
		return timeOf(func() {
			for _, table := range tables {
				for _, key := range keys {
					delete(table, key)
				}
				expect(len(table), 0)
			}
		})
	})
}

func (key keyMaker[K]) rangeOver(size int) float64 {
	var tables []map[K]int
	for first := 0; first < batch; first += size {
		tables = append(tables, filled(key.keysFrom(first, size), 0))
	}
	return perOperation(len(tables)*size, func() time.Duration {
		return timeOf(func() {
			for _, table := range tables {
				sum := 0
				for _, element := range table {
					sum += element
				}
				expect(sum, size)
			}
		})
	})
}

func (key keyMaker[K]) slowestInsert(size int) float64 {
	keys, table := key.keysFrom(0, size), map[K]int{}
	runtime.GC()
	slowest, clock := time.Duration(0), cpuTime()
	for _, key := range keys {
		table[key] = 1
		before := clock
		if clock = cpuTime(); clock-before > slowest {
			slowest = clock - before
		}
	}
	return float64(slowest)
}

func (key keyMaker[K]) measure(work string, size int) float64 {
	switch work {
	case "insert":
		return key.insert(size, 0)
	case "insert_hinted":
		return key.insert(size, size)
	case "hit", "miss":
		return key.lookUp(size, work == "hit")
	case "delete":
		return key.delete(size)
	case "range":
		return key.rangeOver(size)
	case "slowest_insert":
		return key.slowestInsert(size)
	}
	panic("unknown work " + work)
}

func main() {
	// With more, idle processors would join in collections, and their time would count against Go.
	runtime.GOMAXPROCS(1)
	kinds := map[string]func(work string, size int) float64{
		"integer":      keyMaker[int](integerKey).measure,
		"short_string": keyMaker[string](shortStringKey).measure,
		"long_string":  keyMaker[string](longStringKey).measure,
		"point_struct": keyMaker[point](pointKey).measure,
		"mixed_struct": keyMaker[record](recordKey).measure,
		"interface":    keyMaker[any](interfaceKey).measure,
	}
	size, _ := strconv.Atoi(os.Args[3])
	leastTime, _ = time.ParseDuration(os.Args[4] + "s")
	fmt.Println(kinds[os.Args[2]](os.Args[1], size))
}
