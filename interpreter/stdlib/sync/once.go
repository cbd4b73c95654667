package sync

import (
	"internal/sched"
	"unsafe"
)

type Once struct {
	_    noCopy
	done count // 1 once the function has ended
	m    Mutex // held while it runs
}

func (o *Once) Do(f func()) {
	if o.done.v == 0 {
		o.first(f)
	}
	sched.Acquire(unsafe.Pointer(o))
}

func (o *Once) first(f func()) {
	o.m.Lock()
	defer o.m.Unlock()
	if o.done.v == 0 {
		defer o.finish()
		f()
	}
}

func (o *Once) finish() {
	sched.Release(unsafe.Pointer(o))
	o.done.v = 1
}

func OnceFunc(f func()) func() {
	var once Once
	var returned bool
	var failure any
	attempt := func() {
		defer func() {
			f = nil
			if !returned {
				failure = recover()
				panic(failure)
			}
		}()
		f()
		returned = true
	}
	return func() {
		once.Do(attempt)
		if !returned {
			panic(failure)
		}
	}
}

func OnceValue[T any](f func() T) func() T {
	var value T
	compute := OnceFunc(func() { value = f() })
	return func() T {
		compute()
		return value
	}
}

func OnceValues[T1, T2 any](f func() (T1, T2)) func() (T1, T2) {
	var first T1
	var second T2
	compute := OnceFunc(func() { first, second = f() })
	return func() (T1, T2) {
		compute()
		return first, second
	}
}
