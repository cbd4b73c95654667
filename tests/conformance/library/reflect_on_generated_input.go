// run

// Every operation is tried on values of every kind: plain, addressable, and reached through an unexported field.

package main

import (
	"errors"
	"fmt"
	"io"
	. "library/sample"
	"math"
	. "reflect"
	"slices"
	"strings"
)

type (
	Level  int8
	Word   string
	Octets []byte
	Queue  chan int
	inner  struct {
		X int
		y string
	}
	Other struct{ X, Z int }
	Outer struct {
		inner
		*Other
		A   int16 `json:"a,x" key:"v\n"`
		Any any
	}
	Box[T any] struct{ Held T }
	Small      struct{ A, B int8 }
	Tagged     struct {
		A, B int8 `t:""`
	}
)

func (l Level) Get(by int8, words ...string) (int8, string) {
	return int8(l) * by, strings.Join(words, "+")
}
func (l *Level) Raise()     { *l++ }
func (i inner) Get() string { return i.y }
func (b Box[T]) Get() T     { return b.Held }

func example() any {
	queue := make(chan int, 2)
	queue <- 1
	return Of[any](true, 3, 3, Level(-2), new(Level), int8(3), uint8(200), uint64(1<<63), float32(1.5), -2.75, math.NaN(), 1+2i,
		"hé", Word("w"), []byte{1, 2}, Octets{3}, []rune{'é'}, []int{1, 2, 3}[:2], []int(nil), []any{1, nil}, [2]int{1, 2},
		[2]byte{1, 2}, &[2]int{3, 4}, [0]func(){}, [1]any{[]int{}}, map[string]int{"hé": 1}, map[any]Word{3: "x"},
		map[int]int(nil), queue, Queue(queue), (<-chan int)(queue), (chan<- int)(queue), func(x int) int { return x + 1 },
		(func())(nil), func(all ...any) int { return len(all) }, slices.Values([]int{7}), slices.All([]string{"a"}),
		inner{1, "y"}, Outer{}, &Outer{Any: 1}, Box[Word]{"b"}, Small{1, 2}, Tagged{}, errors.New("e"), (*int)(nil))
}

func value() Value {
	held := example()
	variable := New(TypeOf(held)).Elem()
	variable.Set(ValueOf(held))
	return Of(ValueOf(held), ValueOf(held), variable, variable, variable, ValueOf(struct{ hidden any }{held}).Field(0).Elem(),
		Of(ValueOf(&held).Elem(), ValueOf(new(error)).Elem(), ValueOf(new(Outer)).Elem().Field(0)))
}

// show leaves out addresses.
func show(values ...Value) (text string) {
	for _, v := range values {
		if !v.IsValid() {
			text += "invalid;"
			continue
		}
		text += fmt.Sprintln(v.Type(), v.CanSet(), v.CanInterface(), v.IsZero())
		if v.Kind() != Chan && v.Kind() != Func && v.Kind() != Pointer && v.Kind() != Interface {
			text += fmt.Sprintf("%#v;", v)
		}
	}
	return text
}

var readers = []func(v Value){
	func(v Value) {
		Note(v.Kind(), v.CanAddr(), v.String(), v.Comparable(), v.NumMethod(), show(Indirect(v)))
	},
	func(v Value) { Note(v.Bool()) },
	func(v Value) { Note(v.Int(), v.OverflowInt(200)) },
	func(v Value) { Note(v.Uint(), v.OverflowUint(300)) },
	func(v Value) { Note(v.Float(), v.OverflowFloat(1e39)) },
	func(v Value) { Note(v.Complex()) },
	func(v Value) { Note(v.Bytes()) },
	func(v Value) { Note(v.Len(), v.Cap()) },
	func(v Value) { Note(v.IsNil(), show(v.Elem())) },
	func(v Value) { Note(show(v.Addr())) },
	func(v Value) { Note(show(ValueOf(v.Interface()))) },
	func(v Value) { Note(v.NumField(), show(v.Field(Between(0, 2)))) },
	func(v Value) { Note(show(v.FieldByName(Of("X", "Z", "y", "A")))) },
	func(v Value) { Note(show(v.Index(Between(0, 2)))) },
	func(v Value) { Note(v.Slice(0, Between(1, 4)).Len(), show(v.Slice3(0, 1, 2))) },
	func(v Value) { Note(show(v.MapKeys()...)) },
	func(v Value) { received, ok := v.TryRecv(); Note(show(received), ok) },
	func(v Value) { Note(TypeAssert[int](v)) },
	func(v Value) { v.Seq()(func(first Value) bool { Note(show(first)); return false }) },
	func(v Value) { v.Seq2()(func(key, element Value) bool { Note(show(key, element)); return true }) },
	func(v Value) {
		Note(show(v.MethodByName("Get").Call(Of(nil, []Value{ValueOf(int8(3)), ValueOf("a"), ValueOf("b")}))...))
	},
}

var setters = []func(v Value){
	func(v Value) { v.SetBool(false) },
	func(v Value) { v.SetInt(300) },
	func(v Value) { v.SetUint(300) },
	func(v Value) { v.SetFloat(0.1) },
	func(v Value) { v.SetComplex(1i) },
	func(v Value) { v.SetString("z") },
	func(v Value) { v.SetBytes([]byte{9}) },
	func(v Value) { v.SetLen(1); v.SetCap(2) },
	func(v Value) { v.Grow(5) },
	func(v Value) { Swapper(v.Interface())(0, 1) },
	Value.SetZero, Value.Clear, Value.Close,
}

var combiners = []func(v, w Value){
	func(v, w Value) {
		Note(v.Type().AssignableTo(w.Type()), v.CanConvert(w.Type()), show(v.Convert(w.Type())))
	},
	func(v, w Value) { Note(v.Equal(v), v.Equal(w)) },
	func(v, w Value) {
		Note(DeepEqual(v.Interface(), v.Interface()), DeepEqual(v.Interface(), w.Interface()))
	},
	func(v, w Value) { v.Set(w) },
	func(v, w Value) { Note(Append(v, w).Len()) },
	func(v, w Value) { Note(show(AppendSlice(v, Of(v, w)))) },
	func(v, w Value) { Note(Copy(v, Of(v, w))) },
	func(v, w Value) { Note(show(v.MapIndex(w))); v.SetMapIndex(w, Value{}) },
	func(v, w Value) { Note(show(v.Call([]Value{w})...)) },
	func(v, w Value) { Note(v.TrySend(w)) },
}

var questions = []func(t Type){
	func(t Type) {
		Note(t.Name(), t.PkgPath(), t.Size(), t.Align(), t.Comparable(), t.CanSeq(), t.CanSeq2(), t.Bits())
	},
	func(t Type) { Note(t.Implements(Of(TypeFor[error](), TypeFor[any](), TypeFor[io.Reader](), t))) },
	func(t Type) { Note(t.Elem()); Note(t.Key()) },
	func(t Type) { Note(t.IsVariadic(), slices.Collect(t.Ins()), slices.Collect(t.Outs())) },
	func(t Type) { Note(VisibleFields(t), t.Field(Between(0, 2)).Tag.Get("key")) },
	func(t Type) { Note(PointerTo(t).NumMethod(), t.Method(0).Name, t.Method(0).Type) },
	func(t Type) { Note(SliceOf(t), ArrayOf(2, t), ChanOf(ChanDir(Between(1, 3)), t), MapOf(t, t)) },
	func(t Type) { Note(FuncOf([]Type{t, SliceOf(t)}, []Type{t}, OneIn(2))) },
	func(t Type) {
		Note(StructOf([]StructField{{Name: "A", Type: t, Tag: "x"}, {Name: "b", PkgPath: "main", Type: t}}))
	},
	func(t Type) { Note(show(Zero(t), MakeSlice(t, 1, 2))) },
	func(t Type) { Note(show(MakeMap(t))) },
	func(t Type) { Note(MakeChan(t, 3).Cap()) },
}

func main() {
	Check("reading", 1200, func() { Of(readers...)(value()) })
	Check("setting", 600, func() { v := value(); Of(setters...)(v); Note(show(v)) })
	Check("combining", 1000, func() { v := value(); Of(combiners...)(v, value()); Note(v.IsZero()) })
	Check("types", 500, func() { Of(questions...)(value().Type()) })
	Check("the zero Value", 50, func() { Of(readers...)(Value{}) })
}
