// run

package main

import (
	"encoding/base64"
	"io"
	. "library/sample"
	"strings"
)

func main() {
	Check("texts", 600, func() {
		encoding := Of(base64.StdEncoding, base64.RawURLEncoding, base64.URLEncoding.WithPadding('*'), base64.StdEncoding.Strict())
		data := Text(7, "a", "\x00", "\xff", "?>")
		text := encoding.EncodeToString([]byte(data))
		Note(text, encoding.EncodedLen(len(data)), encoding.DecodedLen(len(text)))
		Note(encoding.DecodeString(Damage(text, "", "", "=", "*", "\n", "A", "-", "/", " ")))

		var streamed strings.Builder
		encoder := base64.NewEncoder(encoding, &streamed)
		io.WriteString(encoder, data[:len(data)/2])
		io.WriteString(encoder, data[len(data)/2:])
		Note(encoder.Close(), streamed.String())
		Note(io.ReadAll(base64.NewDecoder(encoding, strings.NewReader(text+Of("", "\r\n")))))
	})
}
