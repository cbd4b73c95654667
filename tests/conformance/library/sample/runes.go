package sample

var awkwardPieces = []string{
	"a", "a", "b", "ab", "A", " ", ",", "\n", "\t", "é", "É", "ß", "ǅ", "\u212a", "k", "世", "\u00a0", "\u0085", "😀",
	"\ufffd", "\xff", "\xe4\xb8", "\x80", "_", "7", "İ",
}

// AwkwardText ranges from a few ASCII letters, which often repeat, to odd cases, odd spaces and malformed UTF-8.
func AwkwardText(most int) string {
	return Text(most, awkwardPieces[:Between(3, len(awkwardPieces))]...)
}

func AwkwardRune() rune {
	return Of('a', 'b', ' ', 'é', '世', 0xfffd, -1, 0xd800, 0x110000, 0x1f600, 0x80)
}
