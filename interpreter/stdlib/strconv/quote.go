package strconv

// repertoire mirrors Repertoire in quoting.h: the characters that a literal shows unescaped.
type repertoire uint8

const (
	printable repertoire = iota
	ascii
	graphic
)

func IsPrint(r rune) bool
func IsGraphic(r rune) bool
func CanBackquote(s string) bool

func quote(s string, shown repertoire) string
func quoteRune(r rune, shown repertoire) string

// unquotePrefix decodes the literal that s starts with. Its length is 0 if there is none.
func unquotePrefix(s string) (value string, length int)
func unquoteChar(s string, quote byte) (value rune, multibyte bool, length int)

func Quote(s string) string            { return quote(s, printable) }
func QuoteToASCII(s string) string     { return quote(s, ascii) }
func QuoteToGraphic(s string) string   { return quote(s, graphic) }
func QuoteRune(r rune) string          { return quoteRune(r, printable) }
func QuoteRuneToASCII(r rune) string   { return quoteRune(r, ascii) }
func QuoteRuneToGraphic(r rune) string { return quoteRune(r, graphic) }

func AppendQuote(dst []byte, s string) []byte          { return append(dst, Quote(s)...) }
func AppendQuoteToASCII(dst []byte, s string) []byte   { return append(dst, QuoteToASCII(s)...) }
func AppendQuoteToGraphic(dst []byte, s string) []byte { return append(dst, QuoteToGraphic(s)...) }
func AppendQuoteRune(dst []byte, r rune) []byte        { return append(dst, QuoteRune(r)...) }
func AppendQuoteRuneToASCII(dst []byte, r rune) []byte { return append(dst, QuoteRuneToASCII(r)...) }
func AppendQuoteRuneToGraphic(dst []byte, r rune) []byte {
	return append(dst, QuoteRuneToGraphic(r)...)
}

func Unquote(s string) (string, error) {
	value, length := unquotePrefix(s)
	if length == 0 || length != len(s) {
		return "", ErrSyntax
	}
	return value, nil
}

func QuotedPrefix(s string) (string, error) {
	_, length := unquotePrefix(s)
	if length == 0 {
		return "", ErrSyntax
	}
	return s[:length], nil
}

func UnquoteChar(s string, quote byte) (value rune, multibyte bool, tail string, err error) {
	value, multibyte, length := unquoteChar(s, quote)
	if length == 0 {
		return 0, false, "", ErrSyntax
	}
	return value, multibyte, s[length:], nil
}
