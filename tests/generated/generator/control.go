package main

// A loop gets its label only if something jumps to it.
type loop struct {
	line  int
	label string
}

func (g *generator) ifStatement() {
	g.emit("if %s {", g.condition())
	g.smallBlock()
	if g.oneIn(4) {
		g.emit("} else if %s {", g.condition())
		g.smallBlock()
	}
	if g.oneIn(2) {
		g.emit("} else {")
		g.smallBlock()
	}
	g.emit("}")
}

func (g *generator) switchStatement() {
	var test func(i int) string
	switch t := g.typeWhere((*goType).isComparable); g.below(3) {
	case 0:
		g.emit("switch {")
		test = func(int) string { return g.condition() }
	case 1:
		g.emit("switch %s {", g.value(t, 2))
		test = func(int) string { return g.value(t, 1) }
	default:
		g.emit("switch %s & 7 {", g.integer(2))
		test = func(i int) string { return sprintf("%d, %d", i, 7-i) }
	}
	cases := 2 + g.below(3)
	fallback := g.below(cases + 1)
	for i := range cases {
		if i == fallback {
			g.emit("default:")
		} else {
			g.emit("case %s:", test(i))
		}
		if g.block(1); i < cases-1 && g.oneIn(4) {
			g.emit("fallthrough")
		}
	}
	g.emit("}")
}

func (g *generator) typeSwitch() {
	subject, ok := g.findPlace(readOnly, ofKind(interfaceKind))
	if !ok {
		return
	}
	name := g.localName("d")
	g.emit("switch %s := %s.(type) {", name, subject.text)
	for _, t := range filter(g.types, subject.t.canHold) {
		if g.oneIn(3) {
			g.emit("case %s:", t)
			g.nested(func() {
				g.bind(name, t, addressable)
				g.statements(1)
			})
		}
	}
	g.emit("default:\n_ = %s\n}", name)
}

// loopWith writes a loop of at most so many trips. Its header opens the body and binds the loop's variables.
func (g *generator) loopWith(trips int, header func()) {
	if !g.affords(8 * trips) {
		return
	}
	g.nested(func() {
		g.loops = append(g.loops, &loop{line: len(g.lines)})
		g.trips *= trips
		header()
		g.statements(1 + g.below(4))
	})
	g.emit("}")
}

func (g *generator) forStatement() {
	t, i, trips := g.typeOfKind(integerKind), g.localName("i"), 1+g.below(7)
	g.loopWith(trips, func() {
		switch form := g.below(5); {
		case form == 0 && t != typeParameter:
			g.emit("for %s := range %s & %d {", i, g.value(t, 1), trips)
			g.bind(i, t, addressable)
			return
		case form == 1:
			g.emit("for %s := %s(%d); %[1]s > 0; %[1]s-- {", i, t, trips)
		case form == 2:
			// This one may wrap around.
			g.emit("for %s, %[1]sEnd := %s, 0; %[1]sEnd != %[3]d; %[1]s, %[1]sEnd = %[1]s+%[4]s, %[1]sEnd+1 {",
				i, g.value(t, 1), trips, g.constant(t))
		case form == 3:
			g.emit("for %s := %s(0); %[1]s <= %[3]s&%d; %[1]s += %[5]d {", i, t, g.value(t, 1), trips, 1+g.below(2))
		default:
			g.emit("for %s := %s(0); %[1]s < %[3]d; %[1]s++ {", i, t, trips)
		}
		g.bind(i, t, readOnly)
	})
}

func (g *generator) rangeStatement() {
	over, ok := g.findPlace(readOnly, func(t *goType) bool {
		return t.kind == arrayKind || t.kind == sliceKind || t.kind == stringKind ||
			t.kind == mapKind && (t.key.kind == integerKind || t.key.kind == stringKind)
	})
	i, v := g.localName("i"), g.localName("e")
	g.loopWith(8, func() {
		switch {
		case !g.current.pure && g.oneIn(5):
			g.emit("for %s := range countdown(%d) {", i, g.below(5))
		case !ok:
			g.emit("for %s := range %d {", i, g.below(9))
		case over.t.kind == mapKind:
			g.spend(20)
			g.emit("for %s, %s := range someKeys(%s) {", i, v, over.text)
			g.bind(v, over.t.key, addressable)
		case over.t.kind == sliceKind && g.oneIn(2):
			// The body may shorten or replace the slice.
			g.emit("for %s := 0; %[1]s < len(%[3]s); %[1]s++ {\n%[2]s := %[3]s[%[1]s]", i, v, over.text)
			g.bind(v, over.t.element, addressable)
			g.bind(i, intType, readOnly)
			return
		case over.t.kind == stringKind && g.oneIn(2):
			g.emit("for %s, %[1]sText := 0, short(%[3]s); %[1]s < len(%[1]sText); %[1]s++ {\n%[2]s := %[1]sText[%[1]s]",
				i, v, over.text)
			g.bind(v, uint8Type, addressable)
			g.bind(i, intType, readOnly)
			return
		case over.t.kind == stringKind:
			g.emit("for %s, %s := range short(%s) {", i, v, over.text)
			g.bind(v, int32Type, addressable)
		default:
			g.emit("for %s, %s := range %s {", i, v, over.text)
			g.bind(v, over.t.element, addressable)
		}
		g.bind(i, intType, addressable)
	})
}

func (g *generator) jump() {
	switch {
	case len(g.loops) > 0 && g.oneIn(2):
		target := pick(g, g.loops)
		if target.label == "" {
			target.label = g.localName("loop")
			g.lines[target.line] = target.label + ":" + g.lines[target.line]
		}
		g.emit("if %s {\n%s %s\n}", g.condition(), g.word("break continue"), target.label)
	case len(g.loops) > 0 && !g.oneIn(4):
		g.emit("if %s {\n%s\n}", g.condition(), g.word("break continue"))
	case g.current.name != "":
		g.emit("if %s {", g.condition())
		g.returnStatement()
		g.emit("}")
	}
}

// gotoStatement writes a loop that can be entered in the middle.
func (g *generator) gotoStatement() {
	if !g.affords(24) {
		return
	}
	name := g.localName("trip")
	g.emit("{\n%s := 0\nif %s {\ngoto %[1]sMiddle\n}", name, g.condition())
	g.nested(func() {
		g.trips *= 3
		for _, label := range []string{"Top", "Middle"} {
			g.emit("%s%s:\n{", name, label)
			g.smallBlock()
			g.emit("}")
		}
	})
	g.emit("if %s++; %[1]s < 3 {\ngoto %[1]sTop\n}\n}", name)
}
