package reflect

import "internal/abi"

func DeepEqual(x, y any) bool

func (v Value) Comparable() bool {
	switch v.Kind() {
	case Invalid:
		return false
	case Interface:
		return v.IsNil() || v.Elem().Comparable()
	case Array, Struct:
		for i := range v.partCount() {
			if !v.partAt(i).Comparable() {
				return false
			}
		}
	}
	return v.held.Type.Comparable
}

func (v Value) Equal(u Value) bool {
	if v.Kind() == Interface {
		v = v.Elem()
	}
	if u.Kind() == Interface {
		u = u.Elem()
	}
	t := v.held.Type
	if t == nil || t != u.held.Type {
		return t == u.held.Type
	}
	for i := range v.partCount() {
		if !v.partAt(i).Equal(u.partAt(i)) {
			return false
		}
	}
	if !t.Comparable {
		panic("reflect.Value.Equal: values of type " + t.Text + " are not comparable")
	}
	return v.partCount() > 0 || abi.Any(v.view()) == abi.Any(u.view())
}

// The parts of a value are the elements of an array or the fields of a struct.
func (v Value) partCount() int { return v.held.Type.Length + len(v.held.Type.Fields) }

func (v Value) partAt(i int) Value {
	if v.Kind() == Array {
		return v.Index(i)
	}
	return v.Field(i)
}
