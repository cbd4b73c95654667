// errorcheck

package p

func _() {
	if x = 1 { // ERROR "cannot use assignment x = 1 as value"
	}
}

func _() {
	if v, ok := m[k] { // ERROR "cannot use v, ok := m\[k\] as value"
	}
}

func _() {
	for k, v := m { // ERROR "cannot use k, v := m as value"
	}
}

func _() {
	switch x := 1 { // ERROR "cannot use x := 1 as value"
	}
}
