package main

import "slices"

// A place is a variable or a part of one.
type place struct {
	text   string
	t      *goType
	access access
	owner  *function // whose frame holds it, or nil if it is shared
}

type access int

const (
	readOnly access = iota
	assignable
	addressable
)

// scope is what the code being written may use. A block works on a copy.
type scope struct {
	places    []place
	functions []*function
	current   *function
	loops     []*loop
	depth     int  // of nested statements
	trips     int  // how often the code may run in one call of its function
	recovers  bool // A panic here is caught.
}

// budget bounds the cost of one call, in statements run.
const budget = 1500

func (g *generator) affords(cost int) bool { return g.trips*cost <= budget }
func (g *generator) spend(cost int)        { g.spent += g.trips * cost }

// nested writes code in an inner scope.
func (g *generator) nested(write func()) {
	outer := g.scope
	g.places, g.functions, g.loops = slices.Clip(g.places), slices.Clip(g.functions), slices.Clip(g.loops)
	g.depth++
	write()
	g.scope = outer
}

// bind brings a variable that has just been declared into scope.
func (g *generator) bind(name string, t *goType, mode access) {
	g.emit("_ = %s", name)
	g.places = append(g.places, place{name, t, mode, g.current})
}

// reaches reports whether a value of type t is, or has a field or element that is, a wanted one.
func (t *goType) reaches(wanted func(*goType) bool) bool {
	return wanted(t) || t.kind == arrayKind && t.element.reaches(wanted) ||
		slices.ContainsFunc(t.fields, func(field *goType) bool { return field.reaches(wanted) })
}

// findPlace favours recent variables.
func (g *generator) findPlace(mode access, wanted func(*goType) bool) (found place, ok bool) {
	candidates := filter(g.places, func(p place) bool {
		return p.access >= mode && (mode == readOnly || !g.current.pure || p.owner == g.current) && p.t.reaches(wanted)
	})
	if len(candidates) == 0 {
		return place{}, false
	}
	found = candidates[max(g.below(len(candidates)), g.below(len(candidates)))]
	if found.access == assignable && mode == assignable && !wanted(found.t) {
		return place{}, false // A part of a map's element cannot be assigned.
	}
	for !wanted(found.t) || found.access == addressable && g.oneIn(2) && hasWantedPart(found.t, wanted) {
		found = g.partOf(found, wanted)
	}
	return found, true
}

func hasWantedPart(t *goType, wanted func(*goType) bool) bool {
	return t.reaches(func(part *goType) bool { return part != t && wanted(part) })
}

func (g *generator) partOf(whole place, wanted func(*goType) bool) place {
	if whole.t.kind == arrayKind {
		whole.text += "[" + g.indexBelow(whole.t.length) + "]"
		whole.t = whole.t.element
		return whole
	}
	for {
		if i := g.below(len(whole.t.fields)); whole.t.fields[i].reaches(wanted) {
			whole.text += sprintf(".f%d", i)
			whole.t = whole.t.fields[i]
			return whole
		}
	}
}

func (g *generator) indexBelow(length int) string {
	indices := filter(g.places, func(p place) bool { return p.t.kind == integerKind })
	if len(indices) == 0 || g.oneIn(2) {
		return sprintf("%d", g.below(length))
	}
	return sprintf("uint(%s)%%%d", pick(g, indices).text, length)
}

func is(t *goType) func(*goType) bool  { return func(other *goType) bool { return other == t } }
func ofKind(k kind) func(*goType) bool { return func(t *goType) bool { return t.kind == k } }
func anything(*goType) bool            { return true }
