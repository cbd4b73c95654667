package runtime

import (
	"internal/calls"
	"internal/sched"
	"unsafe"
)

func GC() {
	collect()
	sched.ForcedCollections++
	// Finalizers run beside the program, but get a turn before GC returns.
	Gosched()
}

func collect()

func KeepAlive(x any)

type MemStats struct {
	Alloc, TotalAlloc, Sys, Lookups, Mallocs, Frees                    uint64
	HeapAlloc, HeapSys, HeapIdle, HeapInuse, HeapReleased, HeapObjects uint64
	StackInuse, StackSys, MSpanInuse, MSpanSys, MCacheInuse, MCacheSys uint64
	BuckHashSys, GCSys, OtherSys, NextGC, LastGC, PauseTotalNs         uint64

	PauseNs, PauseEnd  [256]uint64
	NumGC, NumForcedGC uint32
	GCCPUFraction      float64
	EnableGC, DebugGC  bool

	BySize [61]struct {
		Size           uint32
		Mallocs, Frees uint64
	}
}

// The layout of rt::HeapStatistics.
type heapStatistics struct {
	liveBytes, liveObjects, totalBytes, totalObjects uint64
	systemBytes, nextCollectionBytes, collections    uint64
}

func readHeapStatistics() heapStatistics

// ReadMemStats leaves zero in the fields that describe the inside of Go's own allocator.
func ReadMemStats(m *MemStats) {
	heap := readHeapStatistics()
	*m = MemStats{}
	m.Alloc, m.HeapAlloc, m.HeapInuse = heap.liveBytes, heap.liveBytes, heap.liveBytes
	m.TotalAlloc, m.Sys, m.HeapSys = heap.totalBytes, heap.systemBytes, heap.systemBytes
	m.HeapIdle = heap.systemBytes - min(heap.liveBytes, heap.systemBytes)
	m.Mallocs, m.HeapObjects, m.Frees = heap.totalObjects, heap.liveObjects, heap.totalObjects-heap.liveObjects
	m.NextGC, m.EnableGC = heap.nextCollectionBytes, true
	m.NumGC, m.NumForcedGC = uint32(heap.collections), sched.ForcedCollections
}

// An epilogue is what is to be done when an object has become unreachable.
type epilogue struct {
	finalizer finalizer
	cleanups  []*func() // nil once stopped
}

// The layout of Finalizer in memory.cpp.
type finalizer struct {
	function    unsafe.Pointer
	dynamicType unsafe.Pointer // if the parameter is an interface
	offset      uintptr        // of the pointer within its object
	resultsSize uintptr
}

// checkFinalizer ends the program if its arguments are of the wrong types.
func checkFinalizer(obj, function any) (object unsafe.Pointer, f finalizer)

// exchangeEpilogue does nothing for what is not in the heap.
func exchangeEpilogue(object unsafe.Pointer, e *epilogue) (previous *epilogue)

// nextEpilogue returns nil when there is none, which tells the VM that runFinalizers has ended.
func nextEpilogue() (object unsafe.Pointer, e *epilogue)

func epilogueOf(object unsafe.Pointer) *epilogue {
	e := exchangeEpilogue(object, nil)
	if e == nil {
		e = new(epilogue)
	}
	exchangeEpilogue(object, e)
	sched.Release(unsafe.Pointer(e))
	return e
}

func SetFinalizer(obj any, finalizer any) {
	object, f := checkFinalizer(obj, finalizer)
	e := epilogueOf(object)
	if f.function != nil && e.finalizer.function != nil && e.finalizer.offset == f.offset {
		sched.Fatal("runtime.SetFinalizer: finalizer already set")
	}
	e.finalizer = f
}

type Cleanup struct {
	call *func()
}

func AddCleanup[T, S any](ptr *T, cleanup func(S), arg S) Cleanup {
	if ptr == nil {
		panic("runtime.AddCleanup: ptr is nil")
	}
	if same, ok := any(arg).(*T); ok && same == ptr {
		panic("runtime.AddCleanup: ptr is equal to arg, cleanup will never run")
	}
	call := func() { cleanup(arg) }
	e := epilogueOf(unsafe.Pointer(ptr))
	e.cleanups = append(e.cleanups, &call)
	return Cleanup{&call}
}

func (c Cleanup) Stop() {
	if c.call != nil {
		*c.call = nil
	}
}

// runFinalizers is started as a goroutine by the VM when a collection has found work for it.
func runFinalizers() {
	for object, e := nextEpilogue(); e != nil; object, e = nextEpilogue() {
		sched.Acquire(unsafe.Pointer(e))
		if f := e.finalizer; f.function != nil {
			// The finalizer brings the object back to life, so cleanups wait for its second death.
			if e.finalizer = (finalizer{}); e.cleanups != nil {
				exchangeEpilogue(object, e)
			}
			f.call(unsafe.Add(object, f.offset))
			continue
		}
		for _, call := range e.cleanups {
			if *call != nil {
				(*call)()
			}
		}
	}
}

func (f finalizer) call(pointer unsafe.Pointer) {
	arguments := []unsafe.Pointer{f.dynamicType, pointer}
	if f.dynamicType == nil {
		arguments = arguments[1:]
	}
	results := make([]byte, f.resultsSize+1)
	call := calls.Caller(uintptr(len(arguments))*unsafe.Sizeof(pointer), f.resultsSize)
	call(f.function, unsafe.Pointer(&arguments[0]), unsafe.Pointer(&results[0]))
}
