// errorcheck

package p

func _() {
	if x {
	}
	else { // ERROR "unexpected keyword else, expected \}"
	}
}
