// errorcheck

package p

func _() {
	var type string // ERROR "unexpected keyword type, expected name"
}

func _() {
	func := 1 // ERROR "unexpected :=, expected \("
}

func _() {
	range := 2 // ERROR "unexpected keyword range, expected \}"
}
