// errorcheck

package p

func _() {
	var x := 1 // ERROR "unexpected :=, expected ="
}

func _() {
	const c := 1 // ERROR "unexpected :=, expected ="
}

func _() {
	var y int := 1 // ERROR "unexpected :=, expected ="
}
