package abi

// Assignable follows the specification's rules of assignability.
func Assignable(from, to *Type) bool {
	switch {
	case from == to:
		return true
	case to.Kind == Interface:
		return Implements(from, to)
	case from.Name != "" && to.Name != "":
		return false
	case from.Kind == Chan && to.Kind == Chan && from.Direction == Receives|Sends:
		return from.Element == to.Element
	}
	return SameUnderlying(from, to, false)
}

// SameUnderlying reports whether two types have identical underlying types.
func SameUnderlying(a, b *Type, ignoreTags bool) bool {
	if a.Kind != b.Kind || a.Length != b.Length || a.Direction != b.Direction || a.Variadic != b.Variadic ||
		len(a.Fields) != len(b.Fields) {
		return false
	}
	if a.Kind == Interface {
		return Implements(a, b) && Implements(b, a)
	}
	for i, left := range a.Fields {
		right := b.Fields[i]
		if left.Name != right.Name || left.PackagePath != right.PackagePath || left.Embedded != right.Embedded ||
			!ignoreTags && left.Tag != right.Tag || !identical(left.Type, right.Type, ignoreTags) {
			return false
		}
	}
	return identical(a.Element, b.Element, ignoreTags) && identical(a.Key, b.Key, ignoreTags) &&
		allIdentical(a.Parameters, b.Parameters, ignoreTags) && allIdentical(a.Results, b.Results, ignoreTags)
}

func identical(a, b *Type, ignoreTags bool) bool {
	return a == b || ignoreTags && a.Name == "" && b.Name == "" && SameUnderlying(a, b, true)
}

func allIdentical(a, b []*Type, ignoreTags bool) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		if !identical(a[i], b[i], ignoreTags) {
			return false
		}
	}
	return true
}
