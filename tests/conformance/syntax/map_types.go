// errorcheck

package p

var a map[string] // ERROR "unexpected newline, expected type"

var b map[]int // ERROR "unexpected \], expected type"

var c map(string)int // ERROR "unexpected \(, expected \["

var d map<string, int> // ERROR "unexpected <, expected \["
