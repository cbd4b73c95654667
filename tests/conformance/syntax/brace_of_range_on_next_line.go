// errorcheck

package p

func _() {
	for k := range m // ERROR "unexpected newline, expected \{ after for clause"
	{
	}
}
