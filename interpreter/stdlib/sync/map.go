package sync

import (
	"internal/sched"
	"unsafe"
)

// Map is an ordinary map whose every operation runs without a switch of goroutines.
type Map struct {
	entries map[any]any
}

func (m *Map) Load(key any) (value any, ok bool) {
	sched.Acquire(unsafe.Pointer(m))
	if m.entries == nil {
		m.entries = map[any]any{}
	}
	value, ok = m.entries[key]
	return
}

func (m *Map) Store(key, value any) {
	sched.Release(unsafe.Pointer(m))
	if m.entries == nil {
		m.entries = map[any]any{}
	}
	m.entries[key] = value
}

func (m *Map) Delete(key any) {
	sched.Release(unsafe.Pointer(m))
	delete(m.entries, key)
}

func (m *Map) Clear() {
	sched.Release(unsafe.Pointer(m))
	clear(m.entries)
}

func (m *Map) LoadOrStore(key, value any) (actual any, loaded bool) {
	if actual, loaded = m.Load(key); loaded {
		return actual, true
	}
	m.Store(key, value)
	return value, false
}

func (m *Map) LoadAndDelete(key any) (value any, loaded bool) {
	if value, loaded = m.Load(key); loaded {
		m.Delete(key)
	}
	return
}

func (m *Map) Swap(key, value any) (previous any, loaded bool) {
	previous, loaded = m.Load(key)
	m.Store(key, value)
	return
}

func (m *Map) CompareAndSwap(key, old, new any) (swapped bool) {
	if swapped = m.holds(key, old); swapped {
		m.Store(key, new)
	}
	return
}

func (m *Map) CompareAndDelete(key, old any) (deleted bool) {
	if deleted = m.holds(key, old); deleted {
		m.Delete(key)
	}
	return
}

func (m *Map) holds(key, value any) bool {
	current, ok := m.Load(key)
	return ok && current == value
}

// Range goes by the keys that were there at the start, because a live loop would visit a key
// twice if it were deleted and stored again.
func (m *Map) Range(f func(key, value any) bool) {
	type entry struct{ key, value any }
	snapshot := make([]entry, 0, len(m.entries))
	for key, value := range m.entries {
		snapshot = append(snapshot, entry{key, value})
	}
	for _, e := range snapshot {
		value, ok := m.Load(e.key)
		if e.key != e.key {
			value, ok = e.value, true
		}
		if ok && !f(e.key, value) {
			return
		}
	}
}
