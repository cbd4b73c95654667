package main

// A statement writer may write nothing, if the scope lacks what it needs.
type writer struct {
	write    func(*generator)
	weight   int
	impure   bool // It changes or prints something outside the function's own variables.
	compound bool
}

var writers []writer

func init() {
	for _, w := range []writer{
		{(*generator).declaration, 8, false, false},
		{(*generator).assignment, 8, false, false},
		{(*generator).update, 10, false, false},
		{(*generator).tupleAssignment, 3, false, false},
		{(*generator).jump, 4, false, false},
		{(*generator).mapLookup, 3, false, false},
		{(*generator).observation, 5, true, false},
		{(*generator).call, 8, true, false},
		{(*generator).methodCall, 2, true, false},
		{(*generator).sliceChange, 4, true, false},
		{(*generator).mapChange, 10, true, false},
		{(*generator).mapRange, 5, true, false},
		{(*generator).risk, 3, true, false},
		{(*generator).ifStatement, 6, false, true},
		{(*generator).switchStatement, 2, false, true},
		{(*generator).typeSwitch, 1, false, true},
		{(*generator).forStatement, 4, false, true},
		{(*generator).rangeStatement, 4, false, true},
		{(*generator).gotoStatement, 1, false, true},
		{(*generator).throughReference, 5, true, true},
		{(*generator).closure, 3, true, true},
		{(*generator).capturedIterations, 1, true, true},
		{(*generator).deferStatement, 1, true, true},
		{(*generator).goStatement, 1, true, true},
	} {
		for range w.weight {
			writers = append(writers, w)
		}
	}
}

const deepestStatement = 4

// statements ends by observing most of the variables that it declared.
func (g *generator) statements(count int) {
	known := len(g.places)
	for count > 0 {
		w, before := pick(g, writers), len(g.lines)
		if w.impure && g.current.pure || w.compound && g.below(deepestStatement) < g.depth {
			continue
		}
		if w.write(g); len(g.lines) > before {
			g.spend(1)
			count--
		}
	}
	for _, p := range g.places[known:] {
		if !g.current.pure && !g.oneIn(4) {
			g.observe(p)
		}
	}
}

func (g *generator) block(count int) { g.nested(func() { g.statements(count) }) }

func (g *generator) smallBlock() { g.block(1 + g.below(3)) }

func (g *generator) observation() {
	if p, ok := g.findPlace(readOnly, anything); ok {
		g.observe(p)
	}
}

func (g *generator) sometimesObserve(p place) {
	if !g.current.pure && g.oneIn(4) {
		g.observe(p)
	}
}

func (g *generator) observe(p place) {
	if p.t.isBasic() {
		g.emit("note(%d, %s)", g.nextNumber(), p.text)
	} else if cost := p.t.weight(); g.trips == 1 || g.affords(4*cost) {
		g.spend(cost)
		g.emit("note(%d, %s(%s))", g.nextNumber(), p.t.fold, p.text)
	}
}

func (g *generator) declaration() {
	t, name := g.anyType(), g.localName("v")
	if g.oneIn(3) {
		t = g.typeWhere(func(t *goType) bool { return t.kind <= floatKind })
	}
	switch g.below(8) {
	case 0:
		g.emit("var %s %s", name, t)
	case 1, 2:
		g.emit("var %s %s = %s", name, t, g.operand(t, 2))
	default:
		g.emit("%s := %s", name, g.value(t, 3))
	}
	g.bind(name, t, addressable)
}

func (g *generator) assignment() {
	if p, ok := g.findPlace(assignable, anything); ok {
		g.emit("%s = %s", p.text, g.operand(p.t, 3))
		g.sometimesObserve(p)
	}
}

func (g *generator) update() {
	if p, ok := g.findPlace(assignable, func(t *goType) bool { return t.kind <= stringKind }); ok {
		g.change(p.text, p.t)
		g.sometimesObserve(p)
	}
}

// change computes a new value from the old one, if the type has an operator for that.
func (g *generator) change(target string, t *goType) {
	switch {
	case t.kind == stringKind:
		g.emit("%s += %s", target, g.word(`"x" "é" ""`))
	case t.kind == sliceKind && g.oneIn(2):
		g.emit("if len(%s) < 12 {\n%[1]s = append(%[1]s, %s)\n}", target, g.operand(t.element, 1))
	case t.kind == sliceKind:
		g.emit("%s = append(%[1]s[:min(len(%[1]s), 12)], %s)", target, g.operand(t.element, 1))
	case t.kind > complexKind:
		g.emit("%s = %s", target, g.operand(t, 2))
	case g.oneIn(4):
		g.emit("%s%s", target, g.word("++ ++ --"))
	default:
		operator, right := g.arithmetic(t, 2)
		g.emit("%s %s= %s", target, operator, right)
	}
}

func (g *generator) tupleAssignment() {
	first, ok := g.findPlace(addressable, anything)
	if !ok {
		return
	}
	if second, ok := g.findPlace(addressable, is(first.t)); ok && g.oneIn(2) {
		g.emit("%s, %s = %[2]s, %[1]s", first.text, second.text)
	} else if second, ok := g.findPlace(addressable, anything); ok {
		g.emit("%s, %s = %s, %s", first.text, second.text, g.operand(first.t, 2), g.operand(second.t, 2))
	}
}

func (g *generator) sliceChange() {
	s, ok := g.findPlace(assignable, ofKind(sliceKind))
	if !ok {
		return
	}
	switch g.below(6) {
	case 0:
		g.emit("note(%d, copy(%s, %s))", g.nextNumber(), s.text, g.value(s.t, 1))
	case 1:
		g.emit("clear(%s)", g.value(s.t, 1))
	case 2:
		g.emit("%s = append(cut(%s, 0, 7), cut(%s, 0, 5)...)", s.text, g.value(s.t, 1), g.value(s.t, 1))
	case 3:
		g.emit("%s = append(cut(%s, 0, 9), %s)", s.text, g.value(s.t, 0),
			list(1+g.below(3), func(int) string { return g.operand(s.t.element, 1) }))
	default:
		g.change(s.text, s.t)
	}
}

// throughReference writes a block that can assign to what a pointer, slice or map refers to.
func (g *generator) throughReference() {
	container, ok := g.findPlace(readOnly, func(t *goType) bool { return t.kind >= pointerKind })
	if !ok {
		return
	}
	t, name, index := container.t, g.localName("r"), g.localName("i")
	target := place{sprintf("%s[%s]", name, index), t.element, addressable, nil}
	switch t.kind {
	case pointerKind:
		g.emit("if %s := %s; %[1]s != nil {", name, g.value(t, 1))
		target.text = "(*" + name + ")"
	case sliceKind:
		g.emit("if %s := %s; len(%[1]s) > 0 {", name, container.text)
		g.emit("%s := int(uint(%s) %% uint(len(%s)))", index, g.integer(1), name)
	default:
		g.emit("if %s, %s := %s, %s; %[1]s != nil {", name, index, container.text, g.key(t, 1))
		target.access = assignable
	}
	g.change(target.text, target.t)
	g.nested(func() {
		g.places = append(g.places, target, target)
		g.statements(1 + g.below(3))
	})
	g.emit("}")
}

// risk writes a statement with one operation that may panic.
func (g *generator) risk() {
	target, ok := g.findPlace(addressable, anything)
	if !ok || !g.recovers {
		return
	}
	t := target.t
	container, ok := g.findPlace(readOnly, func(c *goType) bool {
		return c.element == t || c.kind == interfaceKind && c.canHold(t)
	})
	index := sprintf("%s%%%d", g.integer(1), 2+g.below(4))
	switch {
	case !ok && t.kind == integerKind:
		g.emit("%s %s= %s & 7", target.text, g.word("/ %"), g.value(t, 1))
		g.emit("%s %s= %s", target.text, g.word("<< >>"), index)
	case !ok && t.kind == stringKind, t.kind == sliceKind:
		g.emit("%s = %s[%s:]", target.text, g.value(t, 1), index)
	case !ok:
		g.emit("if %s {\npanic(%s)\n}", g.condition(), g.integer(1))
	case container.t.kind == interfaceKind:
		g.emit("%s = %s.(%s)", target.text, container.text, t)
	case container.t.kind == mapKind:
		g.emit("%s[%s] = %s", container.text, g.key(container.t, 1), target.text)
	case container.t.kind == pointerKind:
		g.emit("%s, *%s = *%[2]s, %[1]s", target.text, container.text)
	case container.t.kind == sliceKind && g.oneIn(2):
		g.emit("%s[%s] = %s", container.text, index, target.text)
	default:
		g.emit("%s = %s[%s]", target.text, container.text, index)
	}
}
