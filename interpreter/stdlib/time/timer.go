package time

import "internal/sched"

func Sleep(d Duration) { sched.Sleep(int64(d)) }

// An alarm's channel acts as if it had no buffer: a time that nobody has received counts as not yet sent, and stopping
// takes it back.
type alarm struct {
	timer   sched.Timer
	channel chan Time // nil for AfterFunc
}

func (a *alarm) connect() <-chan Time {
	channel := make(chan Time, 1)
	a.channel, a.timer.Channel = channel, channel
	a.timer.Fire = func() {
		select {
		case channel <- Now():
		default:
		}
	}
	return channel
}

func (a *alarm) stop() (wasPending bool) {
	wasPending = a.timer.Stop()
	select {
	case <-a.channel:
		return true
	default:
		return wasPending
	}
}

func (a *alarm) start(delay, period Duration) {
	if delay <= 0 && a.channel != nil {
		a.timer.Fire() // so that the very next select finds it
	} else {
		a.timer.Start(int64(delay), int64(period))
	}
}

type Timer struct {
	C     <-chan Time
	alarm alarm
}

func NewTimer(d Duration) *Timer {
	t := new(Timer)
	t.C = t.alarm.connect()
	t.alarm.start(d, 0)
	return t
}

func After(d Duration) <-chan Time { return NewTimer(d).C }

func AfterFunc(d Duration, f func()) *Timer {
	t := new(Timer)
	t.alarm.timer.Fire = func() { go f() }
	t.alarm.start(d, 0)
	return t
}

func (t *Timer) Stop() bool {
	if t.alarm.timer.Fire == nil {
		panic("time: Stop called on uninitialized Timer")
	}
	return t.alarm.stop()
}

func (t *Timer) Reset(d Duration) bool {
	if t.alarm.timer.Fire == nil {
		panic("time: Reset called on uninitialized Timer")
	}
	wasPending := t.alarm.stop()
	t.alarm.start(d, 0)
	return wasPending
}

type Ticker struct {
	C     <-chan Time
	alarm alarm
}

func NewTicker(d Duration) *Ticker {
	if d <= 0 {
		panic("non-positive interval for NewTicker")
	}
	t := new(Ticker)
	t.C = t.alarm.connect()
	t.alarm.start(d, d)
	return t
}

func Tick(d Duration) <-chan Time {
	if d > 0 {
		return NewTicker(d).C
	}
	return nil
}

func (t *Ticker) Stop() { t.alarm.stop() }

func (t *Ticker) Reset(d Duration) {
	if d <= 0 {
		panic("non-positive interval for Ticker.Reset")
	}
	if t.alarm.channel == nil {
		panic("time: Reset called on uninitialized Ticker")
	}
	t.alarm.stop()
	t.alarm.start(d, d)
}
