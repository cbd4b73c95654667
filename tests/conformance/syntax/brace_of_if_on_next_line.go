// errorcheck

package p

func _() {
	if x > 0 // ERROR "unexpected newline, expected \{ after if clause"
	{
	}
}
