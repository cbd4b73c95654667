package sync

import (
	"internal/sched"
	"unsafe"
)

// Collections do not empty a pool, so its size is bounded instead.
const maxPooled = 256

type Pool struct {
	items []any

	New func() any
}

func (p *Pool) Put(x any) {
	if x != nil && len(p.items) < maxPooled {
		sched.Release(unsafe.Pointer(p))
		p.items = append(p.items, x)
	}
}

func (p *Pool) Get() any {
	last := len(p.items) - 1
	if last < 0 {
		if p.New == nil {
			return nil
		}
		return p.New()
	}
	sched.Acquire(unsafe.Pointer(p))
	x := p.items[last]
	p.items[last] = nil
	p.items = p.items[:last]
	return x
}
