// errorcheck

package p

func _() {
	if x {
	} else y() // ERROR "else must be followed by if or statement block"
}
