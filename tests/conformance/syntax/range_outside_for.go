// errorcheck

package p

func _() {
	k := range m // ERROR "unexpected keyword range, expected expression"
}
