// Package abi shows library code the run-time descriptors of types, and the values that they describe.
package abi

import "unsafe"

// Kind, Field and Type mirror runtime/type.h.
type Kind uint8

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

// The bits of a channel's direction.
const (
	Receives = 1
	Sends    = 2
)

type Field struct {
	Name, PackagePath, Tag string
	Type                   *Type
	Offset                 uintptr
	Embedded               bool
}

// Type is the leading part of a descriptor, so it must never be copied or allocated.
type Type struct {
	Size                                                   uintptr
	Kind                                                   Kind
	Alignment, Direction                                   uint8
	Variadic                                               bool
	HasPointers, Comparable, EqualAsBytes, HoldsInterfaces bool
	Text, Name, PackagePath                                string
	Element, Key                                           *Type
	Length                                                 int
	Fields                                                 []Field
	Parameters, Results                                    []*Type
}

type Method struct {
	Name, PackagePath string
	Signature         *Type          // without the receiver
	Function          unsafe.Pointer // a func value whose first parameter is an interface's data word
}

func TypeFor[T any]() *Type { return ValueOf((*T)(nil)).Type.Element }

// TypeName is what %T prints.
func TypeName(x any) string {
	if x == nil {
		return "<nil>"
	}
	return ValueOf(x).Type.Text
}

// Comparable reports whether the type of x, which is not nil, has ==.
func Comparable(x any) bool { return ValueOf(x).Type.Comparable }

func Implements(t, iface *Type) bool

// MethodCount counts all the methods of an interface, and the exported ones of any other type.
func MethodCount(t *Type) int
func MethodAt(t *Type, index int) Method

// MethodIndex is -1 if there is no such method among those that MethodCount counts.
func MethodIndex(t *Type, name string) int

func PointerTo(element *Type) *Type
func SliceOf(element *Type) *Type
func ArrayOf(length int, element *Type) *Type
func MapOf(key, element *Type) *Type
func ChannelOf(direction uint8, element *Type) *Type
func FunctionOf(parameters, results []*Type, variadic bool) *Type
func StructOf(fields []Field) *Type
