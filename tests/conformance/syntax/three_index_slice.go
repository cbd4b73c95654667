// errorcheck

package p

var s []int

var _ = s[1::3] // ERROR "middle index required in 3-index slice"
var _ = s[1:2:] // ERROR "final index required in 3-index slice"
