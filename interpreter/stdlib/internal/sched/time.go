// Package sched gives the rest of the library the scheduler's services.
package sched

// Now reads a monotonic clock, in nanoseconds. It is always positive.
func Now() int64

// Sleep parks the calling goroutine. It returns at once unless nanoseconds is positive.
func Sleep(nanoseconds int64)

// WaitReadable parks the calling goroutine until a read of the file descriptor would not block.
// Buffered output is flushed before the program waits.
func WaitReadable(descriptor int)

// A Timer calls Fire when its time has come. It costs no goroutine while it waits.
type Timer struct {
	// Fire must be short and must not block: nothing else runs between the timer's expiry and
	// Fire's return. It may start a goroutine, or send in a select with a default.
	Fire func()

	// Channel is the channel that Fire sends on, if any. Such a timer holds off the report of a
	// deadlock only while a goroutine waits on that channel.
	Channel any

	state [5]uintptr // the scheduler's
}

// Start makes the timer fire after delay, and from then on every period if that is positive.
// It replaces any earlier start, and reports whether one was still pending.
func (t *Timer) Start(delay, period int64) bool { return startTimer(t, delay, period) }

// Stop reports whether the timer was still pending.
func (t *Timer) Stop() bool { return stopTimer(t) }

func startTimer(t *Timer, delay, period int64) bool
func stopTimer(t *Timer) bool
