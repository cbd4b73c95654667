// errorcheck
// Variables, labels and imports must be used, and being assigned to is no use.

package main

import (
	"fmt" // ERROR `"fmt" imported and not used`
	_ "os"
	text "strings" // ERROR `"strings" imported as text and not used`
)

func variables(parameter int, x any) {
	var assigned int // ERROR "declared and not used: assigned"
	assigned = 1
	counted := 0
	counted++
	var inner int // ERROR "declared and not used: inner"
	func() { inner = 1 }()
	for index := range 3 { // ERROR "declared and not used: index"
	}
	switch each := x.(type) { // ERROR "each declared and not used"
	case int:
	}
label: // ERROR "label label defined and not used"
	for {
	}
}

func main() {}
