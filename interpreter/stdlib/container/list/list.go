// Package list is a doubly linked list. An operation on an element of another list does nothing.
package list

type Element struct {
	next, prev *Element // nil at the ends, and once removed
	owner      *List
	Value      any
}

func (e *Element) Next() *Element { return e.next }
func (e *Element) Prev() *Element { return e.prev }

type List struct {
	front, back *Element
	length      int
}

func New() *List { return &List{} }

func (l *List) Init() *List {
	*l = List{}
	return l
}

func (l *List) Len() int        { return l.length }
func (l *List) Front() *Element { return l.front }
func (l *List) Back() *Element  { return l.back }

// join makes neighbours of two elements; nil stands for an end of the list.
func (l *List) join(before, after *Element) {
	if before == nil {
		l.front = after
	} else {
		before.next = after
	}
	if after == nil {
		l.back = before
	} else {
		after.prev = before
	}
}

func (l *List) insertBetween(before, after *Element, value any) *Element {
	added := &Element{owner: l, Value: value}
	l.join(before, added)
	l.join(added, after)
	l.length++
	return added
}

func (l *List) moveBetween(before, after, moved *Element) {
	if moved.owner != l || moved == before || moved == after {
		return
	}
	l.join(moved.prev, moved.next)
	l.join(before, moved)
	l.join(moved, after)
}

func (l *List) PushFront(v any) *Element { return l.insertBetween(nil, l.front, v) }
func (l *List) PushBack(v any) *Element  { return l.insertBetween(l.back, nil, v) }
func (l *List) MoveToFront(e *Element)   { l.moveBetween(nil, l.front, e) }
func (l *List) MoveToBack(e *Element)    { l.moveBetween(l.back, nil, e) }

func (l *List) InsertBefore(v any, mark *Element) *Element {
	if mark.owner == l {
		return l.insertBetween(mark.prev, mark, v)
	}
	return nil
}

func (l *List) InsertAfter(v any, mark *Element) *Element {
	if mark.owner == l {
		return l.insertBetween(mark, mark.next, v)
	}
	return nil
}

func (l *List) MoveBefore(e, mark *Element) {
	if mark.owner == l {
		l.moveBetween(mark.prev, mark, e)
	}
}

func (l *List) MoveAfter(e, mark *Element) {
	if mark.owner == l {
		l.moveBetween(mark, mark.next, e)
	}
}

func (l *List) Remove(e *Element) any {
	if e.owner == l {
		l.join(e.prev, e.next)
		l.length--
		*e = Element{Value: e.Value}
	}
	return e.Value
}

// PushBackList and PushFrontList count the elements first, because other may be l itself.

func (l *List) PushBackList(other *List) {
	source := other.front
	for range other.length {
		l.PushBack(source.Value)
		source = source.next
	}
}

func (l *List) PushFrontList(other *List) {
	source := other.back
	for range other.length {
		l.PushFront(source.Value)
		source = source.prev
	}
}
