package main

import (
	"fmt"
	"time"
)

type base struct{ id int }

func (b base) name() string { return "base" }
func (b *base) set(id int)  { b.id = id }

type middle struct {
	flag bool
	base
}

func (middle) name() string { return "middle" }

type other struct{ *base }
type top struct {
	other
	*middle
	fmt.Stringer
}
type both struct {
	middle
	twin
}
type twin struct{ middle }

func main() {
	t := top{other{&base{1}}, &middle{base: base{2}}, time.Second}
	t.other.set(3)
	t.middle.set(4)
	fmt.Println(t.name(), t.other.name(), t.other.id, t.middle.id, t)

	_, sets := any(t).(interface{ set(int) })
	_, valueSets := any(both{}).(interface{ set(int) })
	b := &both{}
	any(b).(interface{ set(int) }).set(5)
	fmt.Println(sets, valueSets, b.id, b.twin.id)
}

// Output:
// middle base 3 4 1s
// false false 5 0
