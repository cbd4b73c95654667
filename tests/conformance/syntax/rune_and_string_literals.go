// errorcheck

package p

const (
	_ = '' // ERROR "empty rune literal or unescaped '"
	_ = 'hello' // ERROR "more than one character in rune literal"
	_ = '\q' // ERROR "unknown escape"
	_ = "\d" // ERROR "unknown escape"
	_ = "\400" // ERROR "octal escape value 256 > 255"
	_ = "\xg0" // ERROR "invalid character 'g' in hexadecimal escape"
	_ = "\ud800" // ERROR "escape is invalid Unicode code point U\+D800"
	_ = '\"' // ERROR "unknown escape"
)
