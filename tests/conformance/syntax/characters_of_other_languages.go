// errorcheck

package p

var $x = 1 // ERROR "invalid character U\+0024 '\$'"

var y? int // ERROR "invalid character U\+003F '\?'"

var z = #1 // ERROR "invalid character U\+0023 '#'"
