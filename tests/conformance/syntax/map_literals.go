// errorcheck

package p

func _() {
	m := map[string]int{"a" = 1} // ERROR "unexpected = in composite literal; possibly missing comma or \}"
}

func _() {
	_ = m[] // ERROR "unexpected \], expected operand"
}
