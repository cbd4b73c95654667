// Package ring is a circular list, known by any one of its elements. A nil *Ring is the empty one.
package ring

type Ring struct {
	next, prev *Ring // nil in a ring of one that was never linked
	Value      any
}

func New(n int) *Ring {
	if n < 1 {
		return nil
	}
	first := &Ring{}
	for range n - 1 {
		first.Link(&Ring{})
	}
	return first
}

func (r *Ring) Next() *Ring {
	if r.next == nil {
		return r
	}
	return r.next
}

func (r *Ring) Prev() *Ring {
	if r.prev == nil {
		return r
	}
	return r.prev
}

func (r *Ring) Move(n int) *Ring {
	for range n {
		r = r.Next()
	}
	for range -n {
		r = r.Prev()
	}
	return r
}

func (r *Ring) Link(s *Ring) *Ring {
	displaced := r.Next()
	if s != nil {
		last := s.Prev()
		r.next, s.prev = s, r
		last.next, displaced.prev = displaced, last
	}
	return displaced
}

func (r *Ring) Unlink(n int) *Ring {
	if n < 1 {
		return nil
	}
	return r.Link(r.Move(n).Next())
}

func (r *Ring) Do(f func(any)) {
	for at := r; at != nil; {
		f(at.Value)
		if at = at.Next(); at == r {
			break
		}
	}
}

func (r *Ring) Len() (count int) {
	r.Do(func(any) { count++ })
	return count
}
