// errorcheck

package p

func first() {
	if true {
}

func second() {} // ERROR "unexpected name second, expected \("
