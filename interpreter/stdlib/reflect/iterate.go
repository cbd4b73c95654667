package reflect

import (
	"internal/abi"
	"iter"
)

// indexed yields what `at` gives for each index below `count`.
func indexed[Item any](count int, at func(int) Item) iter.Seq[Item] {
	return func(yield func(Item) bool) {
		for i := 0; i < count && yield(at(i)); i++ {
		}
	}
}

func indexedPairs[First any](count int, first func(int) First, second func(int) Value) iter.Seq2[First, Value] {
	return func(yield func(First, Value) bool) {
		for i := 0; i < count && yield(first(i), second(i)); i++ {
		}
	}
}

func (t *rtype) Fields() iter.Seq[StructField] {
	return indexed(len(t.as(Struct, "Fields").Fields), t.Field)
}
func (t *rtype) Methods() iter.Seq[Method] { return indexed(t.NumMethod(), t.Method) }
func (t *rtype) Ins() iter.Seq[Type]       { return indexed(len(t.as(Func, "Ins").Parameters), t.In) }
func (t *rtype) Outs() iter.Seq[Type]      { return indexed(len(t.as(Func, "Outs").Results), t.Out) }

func (v Value) Fields() iter.Seq2[StructField, Value] {
	t := v.Type()
	return indexedPairs(len(t.(*rtype).as(Struct, "Fields").Fields), t.Field, v.Field)
}

func (v Value) Methods() iter.Seq2[Method, Value] {
	return indexedPairs(v.Type().NumMethod(), v.Type().Method, v.Method)
}

func (t *rtype) CanSeq() bool  { return t.Kind().in(integerKinds|1<<Chan) || t.canRange(1) }
func (t *rtype) CanSeq2() bool { return t.canRange(2) }

// canRange reports whether the type is a collection, or an iterator function that yields so many values at a time.
func (t *rtype) canRange(values int) bool {
	if t.Kind() != Func {
		return t.Kind().in(1<<Slice|1<<String|1<<Map) || arrayIn(t.descriptor()) != nil
	}
	if t.NumIn() != 1 || t.NumOut() != 0 {
		return false
	}
	yield := t.In(0)
	return yield.Kind() == Func && yield.NumIn() == values && yield.NumOut() == 1 && yield.Out(0) == TypeFor[bool]()
}

func (v Value) Seq() iter.Seq[Value] {
	if !v.Type().CanSeq() {
		panic("reflect: " + v.held.Type.Text + " cannot produce iter.Seq[Value]")
	}
	return func(yield func(Value) bool) {
		switch kind := v.Kind(); {
		case kind == Func:
			v.drive(func(values []Value) bool { return yield(values[0]) })
		case kind == Chan:
			for element, ok := v.Recv(); ok && yield(element); element, ok = v.Recv() {
			}
		case kind == Map || kind == String:
			v.Seq2()(func(key, _ Value) bool { return yield(key) })
		case kind.in(integerKinds):
			count := abi.Integer(v.view())
			if v.CanInt() && v.Int() < 0 {
				count = 0
			}
			for i := uint64(0); i < count && yield(Value{held: integerOf(v.held.Type, i)}); i++ {
			}
		default:
			indexed(v.Len(), indexValue)(yield)
		}
	}
}

func (v Value) Seq2() iter.Seq2[Value, Value] {
	if !v.Type().CanSeq2() {
		panic("reflect: " + v.held.Type.Text + " cannot produce iter.Seq2[Value, Value]")
	}
	return func(yield func(Value, Value) bool) {
		switch v.Kind() {
		case Func:
			v.drive(func(values []Value) bool { return yield(values[0], values[1]) })
		case Map:
			for entries := v.MapRange(); entries.Next() && yield(entries.Key(), entries.Value()); {
			}
		case String:
			for i, r := range v.String() {
				if !yield(ValueOf(i), ValueOf(r)) {
					return
				}
			}
		default:
			indexedPairs(v.Len(), indexValue, Indirect(v).Index)(yield)
		}
	}
}

func indexValue(i int) Value { return ValueOf(i) }

// drive calls an iterator function.
func (v Value) drive(yield func([]Value) bool) {
	v.Call([]Value{MakeFunc(v.Type().In(0), func(values []Value) []Value { return []Value{ValueOf(yield(values))} })})
}
