package atomic

import "unsafe"

type Value struct {
	v any
}

func (v *Value) Load() (val any) { return load(&v.v) }

func (v *Value) Store(val any) {
	v.admit("store", val)
	store(&v.v, val)
}

func (v *Value) Swap(new any) (old any) {
	v.admit("swap", new)
	return swap(&v.v, new)
}

func (v *Value) CompareAndSwap(old, new any) (swapped bool) {
	if new != nil && old != nil && dynamicType(old) != dynamicType(new) {
		panic("sync/atomic: compare and swap of inconsistently typed values")
	}
	v.admit("compare and swap", new)
	return compareAndSwap(&v.v, old, new)
}

func (v *Value) admit(operation string, value any) {
	if value == nil {
		panic("sync/atomic: " + operation + " of nil value into Value")
	}
	if v.v != nil && dynamicType(v.v) != dynamicType(value) {
		panic("sync/atomic: " + operation + " of inconsistently typed value into Value")
	}
}

func dynamicType(value any) unsafe.Pointer { return *(*unsafe.Pointer)(unsafe.Pointer(&value)) }
