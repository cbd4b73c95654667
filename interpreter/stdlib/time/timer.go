package time

import (
	"internal/sched"
	"unsafe"
)

func Sleep(d Duration) { sched.Sleep(int64(d)) }

func connect(timer *sched.Timer) <-chan Time {
	channel := make(chan Time)
	timer.Channel = *(*unsafe.Pointer)(unsafe.Pointer(&channel))
	return channel
}

func startTimer(timer *sched.Timer, delay, period Duration) (wasPending bool) {
	now := Now()
	return sched.StartTimer(timer, unsafe.Pointer(&now), int64(delay), int64(period))
}

type Timer struct {
	C     <-chan Time
	timer sched.Timer
}

func NewTimer(d Duration) *Timer {
	t := new(Timer)
	t.C = connect(&t.timer)
	startTimer(&t.timer, d, 0)
	return t
}

func After(d Duration) <-chan Time { return NewTimer(d).C }

func AfterFunc(d Duration, f func()) *Timer {
	t := new(Timer)
	t.timer.Function = func() { f() }
	startTimer(&t.timer, d, 0)
	return t
}

func (t *Timer) Stop() bool {
	if t.timer.Function == nil && t.timer.Channel == nil {
		panic("time: Stop called on uninitialized Timer")
	}
	return sched.StopTimer(&t.timer)
}

func (t *Timer) Reset(d Duration) bool {
	if t.timer.Function == nil && t.timer.Channel == nil {
		panic("time: Reset called on uninitialized Timer")
	}
	return startTimer(&t.timer, d, 0)
}

type Ticker struct {
	C     <-chan Time
	timer sched.Timer
}

func NewTicker(d Duration) *Ticker {
	if d <= 0 {
		panic("non-positive interval for NewTicker")
	}
	t := new(Ticker)
	t.C = connect(&t.timer)
	startTimer(&t.timer, d, d)
	return t
}

func Tick(d Duration) <-chan Time {
	if d > 0 {
		return NewTicker(d).C
	}
	return nil
}

func (t *Ticker) Stop() { sched.StopTimer(&t.timer) }

func (t *Ticker) Reset(d Duration) {
	if d <= 0 {
		panic("non-positive interval for Ticker.Reset")
	}
	if t.timer.Channel == nil {
		panic("time: Reset called on uninitialized Ticker")
	}
	startTimer(&t.timer, d, d)
}
