// errorcheck

package p

var x int

import "fmt" // ERROR "imports must appear before other declarations"
