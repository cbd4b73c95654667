// errorcheck

package p

func _() {
	f(a b) // ERROR "unexpected name b in argument list; possibly missing comma or \)"
}

func _() {
	_ = []int{1 2} // ERROR "unexpected literal 2 in composite literal; possibly missing comma or \}"
}

func _() {
	f(a,
		b // ERROR "unexpected newline in argument list; possibly missing comma or \)"
	)
}

func _(a int b int) {} // ERROR "unexpected name b in parameter list; possibly missing comma or \)"
