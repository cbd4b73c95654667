// errorcheck

package p

func _() {
	if { // ERROR "missing condition in if statement"
	}
}

func _() {
	if x := 1; { // ERROR "missing condition in if statement"
	}
}
