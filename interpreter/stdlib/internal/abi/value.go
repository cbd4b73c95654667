package abi

import "unsafe"

// Value holds a value as an interface does, except that its type may itself be an interface type. Data is the value
// if that fits in 8 bytes, and otherwise its address.
type Value struct {
	Type *Type
	Data unsafe.Pointer
}

type SliceHeader struct {
	Data             unsafe.Pointer
	Length, Capacity int
}

func ValueOf(x any) Value
func Any(v Value) any

// Assign gives v the type t, which must be an interface that it implements or a type with the same layout.
func Assign(v Value, t *Type) Value

// Retyped gives x the type t, whose layout is that of x or, for an integer, its low bytes.
func Retyped(t *Type, x any) Value { return Value{t, ValueOf(x).Data} }

func New(t *Type) unsafe.Pointer

// Load copies the value at an address. View shares it, unless it is small.
func Load(t *Type, address unsafe.Pointer) Value
func View(t *Type, address unsafe.Pointer) Value
func Store(address unsafe.Pointer, v Value)

// Part is a View of a field or element.
func Part(v Value, t *Type, offset uintptr) Value

// Integer extends a bool or an integer to 64 bits.
func Integer(v Value) uint64

// Float reads a float, or part 0 or 1 of a complex number.
func Float(v Value, part int) float64

func IsZero(v Value) bool

func MakeSlice(element *Type, length, capacity int) SliceHeader

// GrowSlice copies a slice to where it has room for `length` elements, as append would.
func GrowSlice(element *Type, s SliceHeader, length int) SliceHeader

// SliceIn and SwapElements let package sort work on any slice without loading reflect.
func SliceIn(x any, method string) (s *SliceHeader, elementSize uintptr) {
	v := ValueOf(x)
	if v.Type == nil || v.Type.Kind != Slice {
		panic(KindError(method, v.Type))
	}
	return (*SliceHeader)(v.Data), v.Type.Element.Size
}

// SwapElements does not check its indices.
func SwapElements(s *SliceHeader, elementSize uintptr, i, j int)

// KindError makes a *reflect.ValueError.
func KindError(method string, t *Type) any
