package sched

import "unsafe"

// The scheduler never preempts a goroutine inside this package, sync, sync/atomic, context, iter
// or runtime. Their code therefore needs no locks of its own: it looks at its state and parks on
// an address, and nothing can happen in between.

// Park stops the calling goroutine until key is woken. Stack traces show the reason, a constant.
func Park(key unsafe.Pointer, reason string)

// Wake readies the goroutine that has been parked on key the longest, if there is one.
func Wake(key unsafe.Pointer) bool

// WakeAll readies every goroutine that is parked on key.
func WakeAll(key unsafe.Pointer)

// Release and Acquire tell the race detector that all that precedes a Release of a key happens
// before all that follows a later Acquire of it. Exchange does both.
func Release(key unsafe.Pointer)
func Acquire(key unsafe.Pointer)
func Exchange(key unsafe.Pointer)

// Fatal ends the program with a fatal error, which nothing can recover.
func Fatal(message string)

// A Coroutine is a pair of goroutines that take turns. It holds the one that is not running.
type Coroutine struct {
	waiting unsafe.Pointer
}

// NewCoroutine makes a goroutine that calls body after the first Switch.
func NewCoroutine(c *Coroutine, body func())

// Switch runs the waiting goroutine in place of the calling one.
func Switch(c *Coroutine)

// Leave has the waiting goroutine run next, and is the last thing that a body does.
func Leave(c *Coroutine)
