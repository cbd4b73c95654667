// Printing a struct shows the insides of the locks that it holds.

package main

import (
	"fmt"
	"sync"
	"sync/atomic"
)

func main() {
	fmt.Printf("%+v\n", &struct {
		sync.Mutex
		hits atomic.Int32
	}{})
	fmt.Printf("%+v\n%+v\n%+v\n%v\n", new(sync.RWMutex), new(sync.WaitGroup), new(sync.Once), new(atomic.Pointer[int]))
}

// Output:
// &{Mutex:{_:{} mu:{state:0 sema:0}} hits:{_:{} v:0}}
// &{w:{_:{} mu:{state:0 sema:0}} writerSem:0 readerSem:0 readerCount:{_:{} v:0} readerWait:{_:{} v:0}}
// &{noCopy:{} state:{_:{} _:{} v:0} sema:0}
// &{_:{} done:{_:{} v:0} m:{_:{} mu:{state:0 sema:0}}}
// &{[] {} <nil>}
