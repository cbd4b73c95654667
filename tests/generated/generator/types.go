package main

import "strings"

type kind int

const (
	integerKind kind = iota
	floatKind
	complexKind
	stringKind
	boolKind
	emptyKind
	channelKind
	interfaceKind
	arrayKind
	structKind
	pointerKind
	sliceKind
	mapKind
)

type goType struct {
	name    string
	kind    kind
	bits    int // of a number
	signed  bool
	length  int
	key     *goType
	element *goType
	fields  []*goType
	defined bool // It has the methods fold and swap.

	// The names of two generated functions: one condenses a value to a uint64, and one makes the value for an int.
	fold, from string
}

func (t *goType) String() string { return t.name }

func basic(name string, k kind, bits int, signed bool) *goType {
	family := [...]string{"Integer", "Float", "Complex", "String", "Bool"}[k] + "[" + name + "]"
	return &goType{name: name, kind: k, bits: bits, signed: signed, fold: "fold" + family, from: "from" + family}
}

var (
	intType     = basic("int", integerKind, 64, true)
	uint8Type   = basic("uint8", integerKind, 8, false)
	int32Type   = basic("int32", integerKind, 32, true)
	uint64Type  = basic("uint64", integerKind, 64, false)
	float32Type = basic("float32", floatKind, 32, true)
	float64Type = basic("float64", floatKind, 64, true)
	stringType  = basic("string", stringKind, 0, false)
	boolType    = basic("bool", boolKind, 0, false)
	emptyType   = &goType{name: "struct{}", kind: emptyKind, fold: "foldEmpty", from: "fromEmpty"}
	channelType = &goType{name: "chan int", kind: channelKind, fold: "foldChannel", from: "fromChannel"}

	leafTypes = []*goType{
		intType, uint8Type, int32Type, uint64Type, float32Type, float64Type, stringType, channelType,
		basic("int8", integerKind, 8, true), basic("int16", integerKind, 16, true), basic("int64", integerKind, 64, true),
		basic("uint16", integerKind, 16, false), basic("uint32", integerKind, 32, false),
		basic("uint", integerKind, 64, false), basic("uintptr", integerKind, 64, false),
		basic("complex64", complexKind, 32, true), basic("complex128", complexKind, 64, true),
	}
)

// holds reports whether a value of the type is or directly contains one of these kinds.
func (t *goType) holds(kinds ...kind) bool {
	found := t.kind == arrayKind && t.element.holds(kinds...)
	for _, k := range kinds {
		found = found || t.kind == k
	}
	for _, field := range t.fields {
		found = found || field.holds(kinds...)
	}
	return found
}

func (t *goType) isBasic() bool      { return t.kind <= boolKind }
func (t *goType) isComparable() bool { return !t.holds(sliceKind, mapKind) }
func (t *goType) isOrdered() bool    { return t.kind <= floatKind || t.kind == stringKind }

// isFlat types are the only ones that go into interfaces, so no value can contain itself or print an address.
func (t *goType) isFlat() bool {
	return !t.holds(sliceKind, mapKind, pointerKind, interfaceKind, channelKind)
}

func (t *goType) canHold(dynamic *goType) bool {
	return dynamic.isFlat() && (dynamic.defined || t.name == "any")
}

// weight is about how many basic values one value reaches.
func (t *goType) weight() int {
	weight := 1
	for _, field := range t.fields {
		weight += field.weight()
	}
	switch t.kind {
	case arrayKind:
		return t.length * t.element.weight()
	case pointerKind:
		return t.element.weight()
	case sliceKind:
		return 3 * t.element.weight()
	case mapKind:
		return 5*t.element.weight() + t.key.weight()
	}
	return weight
}

func (g *generator) anyType() *goType { return pick(g, g.types) }

// typeWhere needs a condition that int, string, bool or float64 meets, as every program has those.
func (g *generator) typeWhere(wanted func(*goType) bool) *goType {
	return pick(g, filter(g.types, wanted))
}

func (g *generator) typeOfKind(k kind) *goType {
	return g.typeWhere(func(t *goType) bool { return t.kind == k })
}

func (g *generator) lightType(limit int) *goType {
	return g.typeWhere(func(t *goType) bool { return t.weight() <= limit })
}

// declareTypes chooses the program's types. Each is built from earlier ones.
func (g *generator) declareTypes() {
	g.types = []*goType{intType, stringType, boolType, float64Type}
	for range 4 {
		g.addType(pick(g, leafTypes))
	}
	g.addType(g.define(pick(g, filter(leafTypes, (*goType).isBasic))))
	for range 5 {
		g.addType(g.compositeType(pick(g, []kind{
			interfaceKind, arrayKind, structKind, structKind, pointerKind, sliceKind, sliceKind, mapKind})))
	}
	for range 3 {
		g.addType(g.compositeType(mapKind))
	}
}

func (g *generator) addType(t *goType) {
	for _, known := range g.types {
		if known.name == t.name {
			return
		}
	}
	g.types = append(g.types, t)
}

func (g *generator) compositeType(k kind) *goType {
	t := &goType{kind: k, element: g.lightType(20), fold: g.globalName("fold"), from: g.globalName("from")}
	var fold, from string
	switch element := t.element; k {
	case interfaceKind:
		t.name, t.element = g.word("any folder"), nil
		fold = "foldInterface(v)"
		from = sprintf("choose[%s](i%%3 == 0, %s(i), %s(i))", t, g.typeWhere(t.canHold).from, g.typeWhere(t.canHold).from)
	case arrayKind:
		if t.length = 1 + g.below(4); element.isBasic() && g.oneIn(5) {
			t.length = 17 // Large keys and elements lie outside the buckets.
		}
		t.name = sprintf("[%d]%s", t.length, element)
		fold = sprintf("foldSlice(v[:], %s)", element.fold)
		from = sprintf("%s{%d: %s(i)}", t, g.below(t.length), element.from)
	case structKind:
		fold, from = g.fillStruct(t)
	case pointerKind:
		t.name = "*" + element.name
		fold, from = sprintf("%s(load(v))", element.fold), sprintf("new(%s(i))", element.from)
	case sliceKind:
		t.name = "[]" + element.name
		fold = sprintf("foldSlice(v, %s)", element.fold)
		from = sprintf("%s{%s(i), %[2]s(i + 1), %[2]s(7)}", t, element.from)
	case mapKind:
		if t.key = g.keyType(); g.oneIn(10) {
			t.element = emptyType
		}
		t.name = sprintf("map[%s]%s", t.key, t.element)
		fold = sprintf("foldMap(v, %s, %s)", t.key.fold, t.element.fold)
		from = sprintf("%s{%s(i): %s(i + 1)}", t, t.key.from, t.element.from)
	}
	g.emit("func %s(v %s) uint64 { return %s }", t.fold, t, fold)
	g.emit("func %s(i int) %s { return %s }", t.from, t, from)
	if k != interfaceKind && k != pointerKind && g.oneIn(3) {
		return g.define(t)
	}
	return t
}

// keyType favours the later types, which are the composite ones.
func (g *generator) keyType() *goType {
	candidates := filter(g.types, (*goType).isComparable)
	if g.oneIn(3) {
		return pick(g, []*goType{intType, stringType})
	}
	return candidates[max(g.below(len(candidates)), g.below(len(candidates)))]
}

func (g *generator) fillStruct(t *goType) (fold, from string) {
	t.element, fold = nil, "0"
	var declarations []string
	for i := range 1 + g.below(4) {
		field := g.lightType(8)
		t.fields = append(t.fields, field)
		declarations = append(declarations, sprintf("f%d %s", i, field))
		fold = sprintf("mix(%s, %s(v.f%d))", fold, field.fold, i)
	}
	if t.name = "struct{ " + strings.Join(declarations, "; ") + " }"; len(t.fields) == 2 {
		t.name = sprintf("pair[%s, %s]", t.fields[0], t.fields[1])
	}
	values := list(len(t.fields), func(i int) string { return sprintf("%s(i >> %d)", t.fields[i].from, g.below(3)) })
	return fold, sprintf("%s{%s}", t, values)
}

// define declares a new type with the same structure, and with methods.
func (g *generator) define(underlying *goType) *goType {
	t := *underlying
	t.name, t.from, t.defined = g.globalName("T"), g.globalName("from"), true
	t.fold = t.name + ".fold"
	g.emit(`type %[1]s %[2]s
		func (v %[1]s) fold() uint64 { return %[3]s((%[2]s)(v)) }
		func (p *%[1]s) swap(v %[1]s) (old %[1]s) { old, *p = *p, v; return }
		func %[4]s(i int) %[1]s { return %[1]s(%[5]s(i)) }`, &t, underlying, underlying.fold, t.from, underlying.from)
	return &t
}
