package main

import "strconv"

// value is an expression of type t that is not a constant, so the compiler finds no overflow or zero divisor in it.
func (g *generator) value(t *goType, depth int) string {
	for range 3 {
		if depth <= 0 || g.oneIn(6) {
			break
		}
		write := g.operation
		if g.oneIn(3) {
			write = g.indirectValue
		}
		if text := write(t, depth-1); text != "" {
			return text
		}
	}
	if p, ok := g.findPlace(readOnly, is(t)); ok && !g.oneIn(12) {
		return p.text
	}
	if t.isBasic() {
		return sprintf("same[%s](%s)", t, g.constant(t))
	}
	return sprintf("%s(%d)", t.from, g.below(6))
}

// operand may be an untyped constant.
func (g *generator) operand(t *goType, depth int) string {
	if t.isBasic() && g.oneIn(3) {
		return g.constant(t)
	}
	return g.value(t, depth)
}

// operands has a constant on one side at most.
func (g *generator) operands(t *goType, depth int) (left, right string) {
	if g.oneIn(4) {
		return g.operand(t, depth), g.value(t, depth)
	}
	return g.value(t, depth), g.operand(t, depth)
}

func (g *generator) condition() string { return g.value(boolType, 2+g.below(2)) }

func (g *generator) integer(depth int) string { return g.value(g.typeOfKind(integerKind), depth) }

func (g *generator) constant(t *goType) string {
	switch t.kind {
	case integerKind:
		return g.integerConstant(t)
	case floatKind:
		return g.word("0 1 2 (-1) 0.5 0.1 3.25 (-7.75) 1e-3 1e10 16777217 1e30 (-1e-30) 3")
	case complexKind:
		return g.word("0 1 2i (1+1i) (0.1-3i) (-2.5)")
	case stringKind:
		return g.word(`"" "a" "b" "go" "é" "世界" "\xff" "abcdefgh" "0123456789abcdefg"`)
	}
	return g.word("true false")
}

// integerConstant is small, near a power of two, or any value of the type.
func (g *generator) integerConstant(t *goType) string {
	bits := uint64(g.below(11))
	switch g.below(5) {
	case 0:
		bits = 1<<g.below(t.bits) + uint64(g.below(3)) - 1
	case 1:
		bits = pick(g, []uint64{g.random.Uint64(), -bits, 1 << (t.bits - 1), 1<<(t.bits-1) - 1})
	}
	unused := 64 - t.bits
	if t.signed {
		return "(" + strconv.FormatInt(int64(bits)<<unused>>unused, 10) + ")"
	}
	return strconv.FormatUint(bits<<unused>>unused, 10)
}

// indirectValue gets a value out of a container or a call, or is empty if the scope has none to offer.
func (g *generator) indirectValue(t *goType, depth int) string {
	if g.oneIn(2) {
		return g.pureCall(t, depth)
	}
	container, ok := g.findPlace(readOnly, func(c *goType) bool { return c.element == t && c.kind != arrayKind })
	switch {
	case !ok && g.oneIn(4):
		return sprintf("last[%s](%s)", t, list(g.below(3), func(int) string { return g.operand(t, depth) }))
	case !ok:
		return sprintf("choose[%s](%s, %s, %s)", t, g.value(boolType, depth), g.operand(t, depth), g.operand(t, 0))
	case container.t.kind == mapKind:
		return sprintf("%s[%s]", container.text, g.key(container.t, depth))
	case container.t.kind == sliceKind:
		return sprintf("at(%s, uint(%s)&3)", container.text, g.integer(depth))
	}
	return sprintf("load(%s)", container.text)
}

// key is often one that a filled map has.
func (g *generator) key(m *goType, depth int) string {
	if g.oneIn(2) {
		return sprintf("%s(int(%s) & 15)", m.key.from, g.integer(0))
	}
	return g.value(m.key, depth)
}

// operation is an expression that is particular to the kind of type. It may be empty.
func (g *generator) operation(t *goType, depth int) string {
	switch t.kind {
	case integerKind, floatKind, complexKind:
		return g.numericOperation(t, depth)
	case stringKind:
		return g.stringOperation(t, depth)
	case boolKind:
		return g.boolOperation(depth)
	case channelKind:
		return sprintf("fromChannel(int(%s))", g.integer(depth))
	case interfaceKind:
		return sprintf("%s(%s)", t, g.value(g.typeWhere(t.canHold), depth))
	case pointerKind:
		if p, ok := g.findPlace(addressable, is(t.element)); ok && !g.oneIn(3) {
			return "(&" + p.text + ")"
		}
		return sprintf("new(%s)", g.value(t.element, depth))
	case sliceKind:
		if g.oneIn(2) {
			return g.sliceOperation(t, depth)
		}
	case mapKind:
		if g.oneIn(3) {
			return sprintf("make(%s, %d)", t, g.below(3)*9)
		}
	}
	return sprintf("(%s{%s})", t, g.literalElements(t, depth))
}

func (g *generator) literalElements(t *goType, depth int) string {
	switch t.kind {
	case structKind:
		if only := g.below(len(t.fields)); g.oneIn(3) {
			return sprintf("f%d: %s", only, g.operand(t.fields[only], depth))
		}
		return list(len(t.fields), func(i int) string { return g.operand(t.fields[i], depth) })
	case arrayKind:
		return list(g.below(min(t.length, 4)+1), func(int) string { return g.operand(t.element, depth) })
	case sliceKind:
		return list(g.below(5), func(int) string { return g.operand(t.element, depth) })
	case mapKind:
		return list(g.below(3), func(int) string { return g.key(t, depth) + ": " + g.operand(t.element, depth) })
	}
	return ""
}

func (g *generator) sliceOperation(t *goType, depth int) string {
	array, ok := g.findPlace(addressable, func(a *goType) bool { return a.kind == arrayKind && a.element == t.element })
	switch {
	case ok && g.oneIn(2):
		return sprintf("(%s)(%s[%d:])", t, array.text, g.below(array.t.length))
	case g.oneIn(3):
		return sprintf("make(%s, %d, %d)", t, g.below(4), 3+g.below(4))
	}
	return sprintf("cut(%s, uint(%s), uint(%s))", g.value(t, depth), g.integer(0), g.integer(0))
}

func (g *generator) numericOperation(t *goType, depth int) string {
	switch choice := g.below(12); {
	case choice < 7:
		operator, right := g.arithmetic(t, depth)
		if g.oneIn(5) {
			// The constant goes on the left.
			return sprintf("(%s(%s) %s %s)", t, g.constant(t), g.word("+ - *"), g.value(t, depth))
		}
		return sprintf("(%s %s %s)", g.value(t, depth), operator, right)
	case choice == 7 && t.kind == integerKind:
		return sprintf("(%s%s)", g.word("- ^"), g.value(t, depth))
	case choice == 7:
		return sprintf("(-%s)", g.value(t, depth))
	case choice == 8 && t.isOrdered():
		left, right := g.operands(t, depth)
		return sprintf("%s(%s, %s)", g.word("min max"), left, right)
	}
	return sprintf("%s(%s)", t, g.convertible(t, depth))
}

// arithmetic returns an operator and a right operand with which it cannot panic.
func (g *generator) arithmetic(t *goType, depth int) (operator, right string) {
	if t.kind != integerKind {
		return g.word("+ - * + - * /"), g.operand(t, depth)
	}
	switch operator = g.word("+ + + - - * * & | ^ &^ / % << >>"); operator {
	case "/", "%":
		if divisor := g.constant(t); divisor != "0" && divisor != "(0)" && !g.oneIn(3) {
			return operator, divisor
		}
		return operator, sprintf("(%s | 1)", g.value(t, depth))
	case "<<", ">>":
		if g.oneIn(2) {
			return operator, strconv.Itoa(g.below(t.bits + 2))
		}
		return operator, sprintf("(%s & %s)", g.integer(depth), g.word("7 31 63 127"))
	}
	return operator, g.operand(t, depth)
}

// convertible is a value of some other type whose conversion to t is defined.
func (g *generator) convertible(t *goType, depth int) string {
	if t.kind == complexKind {
		return sprintf("complex(%s, %s)", g.value(float64Type, depth), g.operand(float64Type, depth))
	}
	switch from := g.anyType(); from.kind {
	case floatKind:
		if t.kind == integerKind {
			return sprintf("whole(float64(%s))", g.value(from, depth))
		}
		return g.value(from, depth)
	case complexKind:
		if t.kind == floatKind {
			return sprintf("%s(%s)", g.word("real imag"), g.value(from, depth))
		}
	case stringKind, sliceKind, mapKind:
		if g.oneIn(2) {
			return sprintf("len(%s)", g.value(from, depth))
		}
	case arrayKind, structKind, interfaceKind:
		if from.weight() < 10 && !from.holds(mapKind, sliceKind, pointerKind) && g.oneIn(2) {
			return sprintf("%s(%s)", from.fold, g.value(from, depth))
		}
	}
	return g.value(pick(g, []*goType{g.typeOfKind(integerKind), g.typeOfKind(integerKind), uint8Type, int32Type}), depth)
}

func (g *generator) stringOperation(t *goType, depth int) string {
	switch left, right := g.operands(t, depth); g.below(6) {
	case 0:
		return sprintf("%s(rune(%s))", t, g.integer(depth))
	case 1:
		return sprintf("%s(cut([]%s(%s), uint(%s), 5))", t, g.word("byte rune"), g.value(t, depth), g.integer(0))
	case 2:
		return sprintf("%s(%s, %s)", g.word("min max"), left, right)
	case 3:
		return sprintf("short(%s + %s + %s)", left, right, g.operand(t, 0))
	default:
		return sprintf("short(%s + %s)", left, right)
	}
}

func (g *generator) boolOperation(depth int) string {
	t := g.anyType()
	switch choice := g.below(8); {
	case choice < 2:
		left, right := g.operands(boolType, depth)
		return sprintf("(%s %s %s)", left, g.word("&& ||"), right)
	case choice == 2:
		return "!" + g.value(boolType, depth)
	case choice < 5 && t.isComparable():
		left, right := g.operands(t, depth)
		return sprintf("(%s %s %s)", left, g.word("== !="), right)
	case choice < 5 && t.kind == mapKind:
		return sprintf("has(%s, %s)", g.value(t, 0), g.key(t, depth))
	}
	left, right := g.operands(g.typeWhere((*goType).isOrdered), depth)
	return sprintf("(%s %s %s)", left, g.word("< <= > >= == !="), right)
}
