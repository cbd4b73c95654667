// Package reflect lets a program examine and change values whose types it does not know.
package reflect

import "strconv"

type Kind uint

const (
	Invalid Kind = iota
	Bool
	Int
	Int8
	Int16
	Int32
	Int64
	Uint
	Uint8
	Uint16
	Uint32
	Uint64
	Uintptr
	Float32
	Float64
	Complex64
	Complex128
	Array
	Chan
	Func
	Interface
	Map
	Pointer
	Slice
	String
	Struct
	UnsafePointer
)

const Ptr = Pointer

var kindNames = [...]string{
	"invalid", "bool", "int", "int8", "int16", "int32", "int64", "uint", "uint8", "uint16", "uint32", "uint64",
	"uintptr", "float32", "float64", "complex64", "complex128", "array", "chan", "func", "interface", "map", "ptr",
	"slice", "string", "struct", "unsafe.Pointer",
}

func (k Kind) String() string {
	if k > UnsafePointer {
		return "kind" + strconv.Itoa(int(k))
	}
	return kindNames[k]
}

// kindSet has a bit for each Kind.
type kindSet uint32

const (
	signedKinds   kindSet = 1<<(Int64+1) - 1<<Int
	unsignedKinds kindSet = 1<<(Uintptr+1) - 1<<Uint
	integerKinds          = signedKinds | unsignedKinds
	floatKinds    kindSet = 1<<Float32 | 1<<Float64
	complexKinds  kindSet = 1<<Complex64 | 1<<Complex128
	pointingKinds kindSet = 1<<Chan | 1<<Func | 1<<Map | 1<<Pointer | 1<<Slice | 1<<UnsafePointer
	validKinds    kindSet = 1<<(UnsafePointer+1) - 1<<Bool
)

func (k Kind) in(kinds kindSet) bool { return kinds>>k&1 != 0 }

type ChanDir int

const (
	RecvDir ChanDir = 1
	SendDir ChanDir = 2
	BothDir ChanDir = 3
)

func (d ChanDir) String() string {
	if d < RecvDir || d > BothDir {
		return "ChanDir" + strconv.Itoa(int(d))
	}
	return [...]string{RecvDir: "<-chan", SendDir: "chan<-", BothDir: "chan"}[d]
}
