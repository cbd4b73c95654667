// errorcheck

package p

func _() {
	y := x++ // ERROR "unexpected \+\+ at end of statement"
}

func _() {
	++x // ERROR "unexpected \+\+, expected \}"
}

func _() {
	f(x++) // ERROR "unexpected \+\+ in argument list; possibly missing comma or \)"
}
