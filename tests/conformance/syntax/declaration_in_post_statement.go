// errorcheck

package p

func _() {
	for i := 0; i < 3; j := i { // ERROR "cannot declare in post statement of for loop"
	}
}
