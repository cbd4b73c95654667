// run

package main

import (
	"encoding/hex"
	"io"
	. "library/sample"
	"strings"
	"unicode/utf16"
)

func main() {
	Check("hex", 100, func() {
		data := []byte(AwkwardText(24))
		text := hex.EncodeToString(data)
		Note(text, hex.AppendEncode([]byte("x"), data), hex.Dump(data))
		text = Of(text, strings.ToUpper(text), Damage(text, "g", "G", "", "\x10", "é"))
		Note(hex.DecodeString(text))
		Note(hex.AppendDecode([]byte("x"), []byte(text)))
		Note(io.ReadAll(hex.NewDecoder(NewSource(text))))
		Note(hex.NewEncoder(NewSink()).Write(data))
		var out strings.Builder
		dumper := hex.Dumper(&out)
		for range 3 {
			Note(dumper.Write([]byte(AwkwardText(9))))
			Note(out.String())
		}
		Note(dumper.Close(), dumper.Close(), out.String())
		Note(dumper.Write(data))
	})
	Check("utf16", 200, func() {
		r := Of(AwkwardRune(), 0xdbff, 0xdc00, 0xdfff, 0xe000, 0xffff, 0x10000, 0x10ffff)
		units := utf16.Encode(append([]rune(AwkwardText(5)), r, AwkwardRune()))
		Note(r, units, utf16.Decode(units), utf16.RuneLen(r), utf16.IsSurrogate(r), utf16.DecodeRune(AwkwardRune(), r))
		Note(utf16.EncodeRune(r))
		units[Random.IntN(len(units))] = uint16(r)
		Note(utf16.Decode(units))
	})
}
