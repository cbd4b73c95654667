package reflect

import (
	"internal/abi"
	"strconv"
)

func (v Value) Convert(t Type) Value {
	convert := conversion(v.held.Type, t.descriptor())
	if convert == nil {
		panic("reflect.Value.Convert: value of type " + v.held.Type.Text + " cannot be converted to type " + t.String())
	}
	return v.derive(convert(v, t.descriptor()))
}

func (v Value) CanConvert(t Type) bool {
	if !v.Type().ConvertibleTo(t) {
		return false
	}
	array := arrayIn(t.descriptor())
	return v.Kind() != Slice || array == nil || array.Length <= v.Len()
}

// arrayIn gives the array type that t is or points to, or nil.
func arrayIn(t *abi.Type) *abi.Type {
	if t.Kind == abi.Pointer {
		t = t.Element
	}
	if t.Kind != abi.Array {
		return nil
	}
	return t
}

// conversion gives the function that converts between two types, or nil if the language does not allow it.
func conversion(from, to *abi.Type) func(Value, *abi.Type) abi.Value {
	source, target := Kind(from.Kind), Kind(to.Kind)
	switch {
	case abi.Assignable(from, to), abi.SameUnderlying(from, to, true), pointsToSameUnderlying(from, to):
		return reinterpret
	case source.in(integerKinds|floatKinds) && target.in(integerKinds|floatKinds):
		return convertNumber
	case source.in(complexKinds) && target.in(complexKinds):
		return func(v Value, t *abi.Type) abi.Value { return complexOf(t, v.Complex()) }
	case target == String && (source.in(integerKinds) || spellsText(from)):
		return convertToString
	case source == String && spellsText(to):
		return convertString
	case source == Slice && arrayIn(to) != nil && arrayIn(to).Element == from.Element:
		return convertToArray
	}
	return nil
}

func pointsToSameUnderlying(a, b *abi.Type) bool {
	return a.Kind == abi.Pointer && b.Kind == abi.Pointer && a.Name == "" && b.Name == "" &&
		abi.SameUnderlying(a.Element, b.Element, true)
}

func spellsText(t *abi.Type) bool {
	return t.Kind == abi.Slice && (t.Element == abi.TypeFor[byte]() || t.Element == abi.TypeFor[rune]())
}

func reinterpret(v Value, t *abi.Type) abi.Value { return abi.Assign(v.snapshot(), t) }

func convertNumber(v Value, t *abi.Type) abi.Value {
	switch {
	case v.CanInt():
		return numberOf(t, v.Int())
	case v.CanUint():
		return numberOf(t, v.Uint())
	}
	return numberOf(t, v.Float())
}

func numberOf[Number int64 | uint64 | float64](t *abi.Type, x Number) abi.Value {
	switch {
	case Kind(t.Kind).in(floatKinds):
		return floatOf(t, float64(x))
	case Kind(t.Kind).in(signedKinds):
		return integerOf(t, uint64(int64(x)))
	}
	return integerOf(t, uint64(x))
}

func convertToString(v Value, t *abi.Type) abi.Value {
	switch {
	case v.Kind() != Slice:
		return abi.Retyped(t, string(rune(min(abi.Integer(v.view()), 1<<31-1))))
	case v.held.Type.Element.Kind == abi.Uint8:
		return abi.Retyped(t, string(v.Bytes()))
	}
	return abi.Retyped(t, string(*(*[]rune)(v.held.Data)))
}

func convertString(v Value, t *abi.Type) abi.Value {
	if t.Element.Kind == abi.Uint8 {
		return abi.Retyped(t, []byte(v.String()))
	}
	return abi.Retyped(t, []rune(v.String()))
}

func convertToArray(v Value, t *abi.Type) abi.Value {
	if length := arrayIn(t).Length; length > v.Len() {
		target := "array"
		if t.Kind == abi.Pointer {
			target = "pointer to array"
		}
		panic("reflect: cannot convert slice with length " + strconv.Itoa(v.Len()) + " to " + target +
			" with length " + strconv.Itoa(length))
	}
	if t.Kind == abi.Pointer {
		return abi.Value{Type: t, Data: v.firstWord()}
	}
	return abi.Load(t, v.firstWord())
}
