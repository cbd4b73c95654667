package main

import "strings"

func (g *generator) mapLookup() {
	m, ok := g.findPlace(readOnly, ofKind(mapKind))
	if !ok {
		return
	}
	element, present := g.localName("v"), g.localName("ok")
	g.emit("%s, %s := %s[%s]", element, present, m.text, g.key(m.t, 2))
	g.bind(element, m.t.element, addressable)
	g.bind(present, boolType, addressable)
}

// withMap writes a block in which m is a map that is neither nil nor large.
func (g *generator) withMap(write func(t *goType)) {
	if m, ok := g.findPlace(readOnly, ofKind(mapKind)); ok {
		g.emit("if m := %s; m != nil && len(m) < 120 {", m.text)
		write(m.t)
		g.emit("}")
	}
}

func (g *generator) mapChange() {
	g.withMap(func(t *goType) {
		count := pick(g, []int{3, 9, 14, 27, 60})
		switch choice := g.below(16); {
		case choice < 4 && g.affords(4*count):
			g.spend(count)
			g.emit("for i := range %d {", count)
			g.change(sprintf("m[%s(i*%d + %d)]", t.key.from, 1+g.below(3), g.below(40)), t.element)
			g.emit("}")
		case choice == 4 && g.affords(400):
			g.spend(100)
			// A window that slides leaves overflow buckets behind.
			g.emit("for i := range 100 {\nm[%s(i+%d)] = %s(i)\ndelete(m, %[1]s(i))\n}", t.key.from, count, t.element.from)
		case choice == 5 && g.oneIn(2):
			g.emit("clear(m)")
		case choice == 6 && g.affords(100):
			g.emit("maps.Copy(m, maps.Clone(%s))", g.value(t, 1))
		case choice < 9:
			g.emit("delete(m, %s)", g.key(t, 2))
		case choice == 9 && g.oneIn(2):
			g.emit("tableOf(m).move(%s, %s)", g.key(t, 1), g.key(t, 1))
		case choice == 9:
			g.emit("tableOf(m).put(%s, %s)", g.key(t, 1), g.operand(t.element, 1))
		case choice < 12:
			g.emit("m[%s] = %s", g.key(t, 2), g.operand(t.element, 2))
		default:
			g.emit("k := %s", g.key(t, 2))
			g.change("m[k]", t.element)
		}
	})
}

// The bodies of a range over m. Each leaves the same map and the same sum in any order.
// A key that holds a NaN cannot be found again, so most of them skip it.
var rangeBodies = []string{
	`sum += mix(foldKey(k), foldElement(v))`,

	`if sum++; foldKey(k)%3 == 0 {
		delete(m, k)
	}`,

	`if k == k {
		sum += foldElement(v)
		m[k] = element(int(foldKey(k) % 50))
	}`,

	// Growth: every original entry is seen once, whatever is added meanwhile.
	`if has(before, k) {
		sum += foldKey(k)
		for range 3 {
			if added++; !has(before, key(added)) {
				m[key(added)] = element(1)
			}
		}
	}`,

	// An entry that is deleted before it is reached is not seen.
	`if k == k {
		sum++
		for other := range before {
			delete(m, other)
		}
	}`,

	// An entry that is changed before it is reached is seen as changed, also after growth.
	`if has(before, k) {
		if added++; added > 1 {
			sum += foldElement(v)
			continue
		}
		for i := range 30 {
			m[key(i+100)] = element(2)
		}
		for other := range before {
			if other == other {
				m[other] = element(2)
			}
		}
	}`,

	`sum++
	clear(m)`,
}

func (g *generator) mapRange() {
	if !g.affords(300) {
		return
	}
	g.spend(100)
	g.withMap(func(t *goType) {
		g.emit("before, added, sum := maps.Clone(m), 0, uint64(0)\nfor k, v := range %s {\n_, _ = k, v",
			g.word("m m m maps.All(m)"))
		body := rangeBodies[min(g.below(len(rangeBodies)), g.below(len(rangeBodies)+3))]
		g.emit("%s", strings.NewReplacer("foldKey", t.key.fold, "foldElement", t.element.fold,
			"key(", t.key.from+"(", "element(", t.element.from+"(").Replace(body))
		g.emit("}\nnote(%d, mix(sum, uint64(len(m)<<20+len(before)<<10+added)))", g.nextNumber())
	})
}
