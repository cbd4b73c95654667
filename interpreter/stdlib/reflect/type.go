package reflect

import (
	"internal/abi"
	"iter"
	"unsafe"
)

type Type interface {
	Align() int
	AssignableTo(u Type) bool
	Bits() int
	CanSeq() bool
	CanSeq2() bool
	ChanDir() ChanDir
	Comparable() bool
	ConvertibleTo(u Type) bool
	Elem() Type
	Field(i int) StructField
	FieldAlign() int
	FieldByIndex(index []int) StructField
	FieldByName(name string) (StructField, bool)
	FieldByNameFunc(match func(string) bool) (StructField, bool)
	Fields() iter.Seq[StructField]
	Implements(u Type) bool
	In(i int) Type
	Ins() iter.Seq[Type]
	IsVariadic() bool
	Key() Type
	Kind() Kind
	Len() int
	Method(int) Method
	MethodByName(string) (Method, bool)
	Methods() iter.Seq[Method]
	Name() string
	NumField() int
	NumIn() int
	NumMethod() int
	NumOut() int
	Out(i int) Type
	Outs() iter.Seq[Type]
	OverflowComplex(x complex128) bool
	OverflowFloat(x float64) bool
	OverflowInt(x int64) bool
	OverflowUint(x uint64) bool
	PkgPath() string
	Size() uintptr
	String() string

	descriptor() *abi.Type
}

// A *rtype is a *abi.Type with methods. The name is Go's, because %T shows it.
type rtype struct{ described abi.Type }

func wrapType(t *abi.Type) Type { return (*rtype)(unsafe.Pointer(t)) }

func (t *rtype) descriptor() *abi.Type { return &t.described }

func TypeOf(i any) Type {
	if i == nil {
		return nil
	}
	return wrapType(abi.ValueOf(i).Type)
}

func TypeFor[T any]() Type { return wrapType(abi.TypeFor[T]()) }

// as gives the descriptor if the type is of the kind that `method` needs.
func (t *rtype) as(kind Kind, method string) *abi.Type {
	if t.Kind() != kind {
		panic("reflect: " + method + " of non-" + kind.String() + " type " + t.String())
	}
	return t.descriptor()
}

func (t *rtype) Kind() Kind       { return Kind(t.descriptor().Kind) }
func (t *rtype) String() string   { return t.descriptor().Text }
func (t *rtype) Name() string     { return t.descriptor().Name }
func (t *rtype) PkgPath() string  { return t.descriptor().PackagePath }
func (t *rtype) Size() uintptr    { return t.descriptor().Size }
func (t *rtype) Align() int       { return int(t.descriptor().Alignment) }
func (t *rtype) FieldAlign() int  { return t.Align() }
func (t *rtype) Comparable() bool { return t.descriptor().Comparable }

func (t *rtype) Len() int         { return t.as(Array, "Len").Length }
func (t *rtype) ChanDir() ChanDir { return ChanDir(t.as(Chan, "ChanDir").Direction) }
func (t *rtype) Key() Type        { return wrapType(t.as(Map, "Key").Key) }
func (t *rtype) IsVariadic() bool { return t.as(Func, "IsVariadic").Variadic }
func (t *rtype) NumIn() int       { return len(t.as(Func, "NumIn").Parameters) }
func (t *rtype) NumOut() int      { return len(t.as(Func, "NumOut").Results) }
func (t *rtype) In(i int) Type    { return wrapType(t.as(Func, "In").Parameters[i]) }
func (t *rtype) Out(i int) Type   { return wrapType(t.as(Func, "Out").Results[i]) }

func (t *rtype) Elem() Type {
	element := t.descriptor().Element
	if element == nil {
		panic("reflect: Elem of invalid type " + t.String())
	}
	return wrapType(element)
}

func (t *rtype) Bits() int {
	if !t.Kind().in(integerKinds | floatKinds | complexKinds) {
		panic("reflect: Bits of non-arithmetic Type " + t.String())
	}
	return 8 * int(t.Size())
}

func (t *rtype) Implements(u Type) bool {
	iface := operandOf("Implements", u)
	if iface.Kind != abi.Interface {
		panic("reflect: non-interface type passed to Type.Implements")
	}
	return abi.Implements(t.descriptor(), iface)
}

func (t *rtype) AssignableTo(u Type) bool {
	return abi.Assignable(t.descriptor(), operandOf("AssignableTo", u))
}

func (t *rtype) ConvertibleTo(u Type) bool {
	return conversion(t.descriptor(), operandOf("ConvertibleTo", u)) != nil
}

func operandOf(method string, u Type) *abi.Type {
	if u == nil {
		panic("reflect: nil type passed to Type." + method)
	}
	return u.descriptor()
}

// bitsAs gives the size of a number whose kind must be among `kinds`.
func (t *rtype) bitsAs(kinds kindSet, method, noun string) int {
	if !t.Kind().in(kinds) {
		panic("reflect: " + method + " of non-" + noun + " type " + t.String())
	}
	return t.Bits()
}

func (t *rtype) OverflowInt(x int64) bool {
	rest := x >> (t.bitsAs(signedKinds, "OverflowInt", "int") - 1)
	return rest != 0 && rest != -1
}

func (t *rtype) OverflowUint(x uint64) bool {
	return x>>t.bitsAs(unsignedKinds, "OverflowUint", "uint") != 0
}

func (t *rtype) OverflowFloat(x float64) bool {
	return t.bitsAs(floatKinds, "OverflowFloat", "float") == 32 && exceedsFloat32(x)
}

func (t *rtype) OverflowComplex(x complex128) bool {
	return t.bitsAs(complexKinds, "OverflowComplex", "complex") == 64 &&
		(exceedsFloat32(real(x)) || exceedsFloat32(imag(x)))
}

// Infinity fits in any float.
func exceedsFloat32(x float64) bool {
	const largest = 0x1p128 - 0x1p104
	return max(x, -x) > largest && x-x == 0
}
