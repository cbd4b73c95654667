package main

type function struct {
	name       string // empty if it must run to its end
	parameters []*goType
	results    []*goType
	pure       bool
	generic    bool // Its parameters and result have the type typeParameter.
	cost       int
}

// typeParameter stands for any integer type, so its constants have seven bits.
var typeParameter = basic("N", integerKind, 7, false)

func (g *generator) program() {
	g.emit("\n// Program %d", g.seed)
	g.declareTypes()
	for _, t := range g.types {
		if t.kind == mapKind || t.isBasic() || g.oneIn(2) {
			name := g.globalName("g")
			g.emit("var %s = %s(%d)", name, t.from, g.below(50))
			g.places = append(g.places, place{name, t, addressable, nil})
		}
	}
	for i := range 6 {
		f := g.signature(g.globalName("f"), i < 3)
		if i == 0 {
			f.generic, f.parameters, f.results = true, []*goType{typeParameter, typeParameter}, []*goType{typeParameter}
			g.types = append(g.types, typeParameter)
			g.function("func "+f.name+"[N integer]", f, "}")
			g.types = g.types[:len(g.types)-1]
		} else {
			g.function("func "+f.name, f, "}")
		}
		g.functions = append(g.functions, f)
	}

	name := g.globalName("run")
	g.emit("func init() { programs = append(programs, program{\"%d\", %s}) }\nfunc %[2]s() {", g.seed, name)
	g.current, g.trips = &function{}, 1
	for range 4 {
		g.declaration()
		g.mapChange()
	}
	lasting := len(g.places)
	g.statements(14)
	for _, f := range g.functions[3:] {
		g.callOf(f)
	}
	for _, p := range g.places[:lasting] {
		g.observe(p)
	}
	g.emit("}")
}

func (g *generator) signature(name string, pure bool) *function {
	f := &function{name: name, pure: pure, results: []*goType{g.anyType()}}
	for range g.below(4) {
		f.parameters = append(f.parameters, g.anyType())
	}
	if pure && !g.oneIn(3) {
		f.results[0] = g.typeWhere((*goType).isBasic)
		f.parameters = append(f.parameters, f.results[0])
	} else if !pure {
		f.results = append(f.results, g.anyType())[:g.below(3)]
	}
	return f
}

// function writes a declaration or a literal between an opening and a closing text, and works out its cost.
func (g *generator) function(opening string, f *function, closing string) {
	outerSpent := g.spent
	g.nested(func() {
		g.current, g.loops, g.trips, g.recovers, g.spent = f, nil, 1, false, 1
		parameters, results := g.variables("p", f.parameters), g.variables("r", f.results)
		if !f.pure || g.oneIn(2) {
			g.places = append(g.places, results...)
		}
		g.places = append(g.places, parameters...)
		g.emit("%s(%s) (%s) {", opening, declared(parameters), declared(results))
		if !f.pure && g.oneIn(2) {
			g.emit("defer catch(%d)", g.nextNumber())
			g.recovers = true
		}
		switch {
		case f.pure:
			g.statements(g.below(2) * g.below(5))
		case g.depth == 1:
			g.statements(2 + g.below(7))
		default:
			g.statements(1 + g.below(3))
		}
		g.returnStatement()
		f.cost = g.spent
	})
	g.spent = outerSpent
	g.emit("%s", closing)
}

func (g *generator) variables(stem string, types []*goType) (variables []place) {
	for _, t := range types {
		variables = append(variables, place{g.localName(stem), t, addressable, g.current})
	}
	return variables
}

func declared(variables []place) string {
	return list(len(variables), func(i int) string { return variables[i].text + " " + variables[i].t.name })
}

func (g *generator) returnStatement() {
	if results := g.current.results; g.current.pure {
		g.emit("return %s", g.value(results[0], 3))
	} else if !g.oneIn(4) {
		g.emit("return %s", g.arguments(results, 3))
	} else {
		g.emit("return")
	}
}

func (g *generator) arguments(types []*goType, depth int) string {
	return list(len(types), func(i int) string { return g.operand(types[i], depth) })
}

// pureCall is empty if no function fits.
func (g *generator) pureCall(t *goType, depth int) string {
	candidates := filter(g.functions, func(f *function) bool {
		return f.pure && g.affords(4*f.cost) && (f.results[0] == t || f.generic && t.kind == integerKind)
	})
	if len(candidates) == 0 {
		return ""
	}
	f := pick(g, candidates)
	if g.spend(f.cost); f.generic {
		return sprintf("%s(%s, %s)", f.name, g.value(t, depth), g.operand(t, depth))
	}
	return sprintf("%s(%s)", f.name, g.arguments(f.parameters, depth))
}

func (g *generator) callable() []*function {
	return filter(g.functions, func(f *function) bool { return !f.generic && g.affords(f.cost) })
}

func (g *generator) call() {
	if candidates := g.callable(); len(candidates) > 0 {
		g.callOf(pick(g, candidates))
	}
}

// callOf makes the call a statement of its own, so its effects come after the arguments and before all else.
func (g *generator) callOf(f *function) {
	g.spend(f.cost)
	call, results := sprintf("%s(%s)", f.name, g.arguments(f.parameters, 2)), g.variables("v", f.results)
	if len(results) == 0 {
		g.emit("%s", call)
		return
	}
	g.emit("%s := %s", list(len(results), func(i int) string { return results[i].text }), call)
	for _, result := range results {
		g.bind(result.text, result.t, addressable)
		g.sometimesObserve(result)
	}
}

func (g *generator) methodCall() {
	receiver, ok := g.findPlace(addressable, func(t *goType) bool { return t.defined })
	if !ok {
		return
	}
	name := g.localName("v")
	if g.oneIn(2) {
		g.emit("%s := %s.swap(%s)", name, receiver.text, g.operand(receiver.t, 2))
		g.bind(name, receiver.t, addressable)
		return
	}
	// A method value binds its receiver at once.
	f := &function{name: name, results: []*goType{uint64Type}, cost: 4 * receiver.t.weight()}
	if g.oneIn(2) {
		g.emit("%s := %s.fold\n_ = %[1]s", name, receiver.text)
	} else {
		g.emit("%s := %s.swap\n_ = %[1]s", name, receiver.text)
		f.parameters, f.results = []*goType{receiver.t}, []*goType{receiver.t}
	}
	g.functions = append(g.functions, f)
}

func (g *generator) closure() {
	f := g.signature(g.localName("c"), g.oneIn(3))
	g.function(f.name+" := func", f, "}\n_ = "+f.name)
	if g.functions = append(g.functions, f); g.affords(f.cost) {
		g.callOf(f)
	}
}

// capturedIterations calls closures after the loop that made them, each with its own copy of the loop's variables.
func (g *generator) capturedIterations() {
	if !g.affords(300) {
		return
	}
	closures, i, kept := g.localName("closures"), g.localName("i"), g.localName("v")
	f := &function{name: closures, results: []*goType{intType}}
	t := g.anyType()
	g.emit("var %s []func() int\nfor %s := 0; %[2]s < 3; %[2]s++ {\n%s := %s", closures, i, kept, g.value(t, 2))
	g.nested(func() {
		g.bind(i, intType, addressable)
		g.bind(kept, t, addressable)
		g.function(sprintf("%s = append(%[1]s, func", closures), f, "})")
	})
	g.spend(6 * f.cost)
	g.emit("}\nfor i := range 6 {\nnote(%d, %s[i%%3]())\n}", g.nextNumber(), closures)
}

func (g *generator) deferStatement() {
	if !g.affords(100) {
		return
	}
	candidates := g.callable()
	switch {
	case g.oneIn(3):
		g.emit("defer note(%d, %s)", g.nextNumber(), g.integer(2))
	case len(candidates) > 0 && g.oneIn(3):
		f := pick(g, candidates)
		g.spend(f.cost)
		g.emit("defer %s(%s)", f.name, g.arguments(f.parameters, 1))
	default:
		f := &function{name: "deferred"}
		g.function("defer func", f, "}()")
		g.spend(f.cost)
	}
}

// goStatement waits for its goroutine at once, so the schedule cannot matter.
func (g *generator) goStatement() {
	if !g.affords(100) {
		return
	}
	f := &function{name: g.localName("done")}
	g.emit("%s := make(chan bool)\ngo func() {\ndefer close(%[1]s)", f.name)
	g.function("func", f, "}()\n}()\n<-"+f.name)
	g.spend(f.cost)
}
