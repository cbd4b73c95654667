// errorcheck

package p

func _() {
	x := a
		&& b // ERROR "unexpected &&, expected \}"
}

func _() {
	s.f()
		.g() // ERROR "unexpected \., expected \}"
}
