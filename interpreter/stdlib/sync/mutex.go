// Package sync has locks and other ways for goroutines to wait for each other.
//
// Code in this package is never preempted (see internal/sched), so plain fields suffice.
package sync

import (
	"internal/sched"
	"unsafe"
)

type Locker interface {
	Lock()
	Unlock()
}

// The types below have as many fields as Go's, so that a struct holding one prints the same.
type noCopy struct{}

type Mutex struct {
	_  noCopy
	mu lock
}

// A goroutine that finds the lock taken parks on state. Once woken it competes with whoever is
// running, which saves a switch per Unlock. If it loses, it parks on waiters, and is then handed
// the lock directly, so nobody starves.
type lock struct {
	state   int32
	waiters uint32
}

func (m *Mutex) Lock() {
	if m.mu.state != 0 {
		m.mu.await()
	}
	m.mu.state = 1
	sched.Acquire(unsafe.Pointer(m))
}

func (m *Mutex) TryLock() bool {
	if m.mu.state != 0 {
		return false
	}
	m.Lock()
	return true
}

func (m *Mutex) Unlock() {
	sched.Release(unsafe.Pointer(m))
	if m.mu.state == 0 || m.mu.waiters != 0 {
		m.mu.pass()
	} else {
		m.mu.state = 0
	}
}

func (l *lock) await() {
	l.waiters++
	sched.Park(unsafe.Pointer(&l.state), "sync.Mutex.Lock")
	if l.state != 0 {
		sched.Park(unsafe.Pointer(&l.waiters), "sync.Mutex.Lock")
	}
	l.waiters--
}

func (l *lock) pass() {
	if l.state == 0 {
		sched.Fatal("sync: unlock of unlocked mutex")
	}
	if !sched.Wake(unsafe.Pointer(&l.waiters)) {
		l.state = 0
		sched.Wake(unsafe.Pointer(&l.state))
	}
}

// RWMutex alternates: a waiting writer holds up later readers, and those go before the next writer.
type RWMutex struct {
	writers Mutex  // lets one writer at a time wait or write
	writing uint32 // 1 from the moment that writer starts to wait
	delayed uint32 // readers parked behind it
	readers count
	_       count
}

type count struct {
	_ noCopy
	n int32
}

// Readers release to a key that only writers acquire, since they are not ordered among themselves.
func (rw *RWMutex) readersKey() unsafe.Pointer { return unsafe.Pointer(&rw.readers) }
func (rw *RWMutex) writerKey() unsafe.Pointer  { return unsafe.Pointer(&rw.writing) }

func (rw *RWMutex) RLock() {
	if rw.writing == 0 {
		rw.readers.n++
	} else {
		rw.delayed++
		sched.Park(rw.writerKey(), "sync.RWMutex.RLock")
	}
	sched.Acquire(rw.writerKey())
}

func (rw *RWMutex) TryRLock() bool {
	if rw.writing != 0 {
		return false
	}
	rw.RLock()
	return true
}

func (rw *RWMutex) RUnlock() {
	if rw.readers.n == 0 {
		sched.Fatal("sync: RUnlock of unlocked RWMutex")
	}
	sched.Release(rw.readersKey())
	rw.readers.n--
	if rw.readers.n == 0 && rw.writing != 0 {
		sched.Wake(rw.readersKey())
	}
}

func (rw *RWMutex) Lock() {
	rw.writers.Lock()
	rw.writing = 1
	if rw.readers.n != 0 {
		sched.Park(rw.readersKey(), "sync.RWMutex.Lock")
	}
	sched.Acquire(rw.readersKey())
}

func (rw *RWMutex) TryLock() bool {
	if rw.writers.mu.state != 0 || rw.readers.n != 0 {
		return false
	}
	rw.Lock()
	return true
}

func (rw *RWMutex) Unlock() {
	if rw.writing == 0 {
		sched.Fatal("sync: Unlock of unlocked RWMutex")
	}
	sched.Release(rw.writerKey())
	rw.writing = 0
	if rw.delayed != 0 {
		rw.readers.n, rw.delayed = int32(rw.delayed), 0
		sched.WakeAll(rw.writerKey())
	}
	rw.writers.Unlock()
}

func (rw *RWMutex) RLocker() Locker { return (*rlocker)(rw) }

type rlocker RWMutex

func (r *rlocker) Lock()   { (*RWMutex)(r).RLock() }
func (r *rlocker) Unlock() { (*RWMutex)(r).RUnlock() }
