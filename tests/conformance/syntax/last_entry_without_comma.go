// errorcheck

package p

var ages = map[string]int{
	"ann": 31,
	"bob": 27 // ERROR "unexpected newline in composite literal; possibly missing comma or \}"
}
