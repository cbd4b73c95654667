// errorcheck

package p

func _() {
	for var i = 0; i < 3; i++ { // ERROR "var declaration not allowed in for initializer"
	}
}

func _() {
	if var x = 1; x > 0 { // ERROR "var declaration not allowed in if initializer"
	}
}
