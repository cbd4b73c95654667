// run

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	. "library/sample"
)

func value(depth int) string {
	if depth == 0 {
		return Of("null", "true", "false", "0", "-12", "1.5e+3", `""`, `"<a>"`, `"\u00e9\n"`, "\"\u2028\xff\"", "[]", "{ }")
	}
	first, second := value(Between(0, depth-1)), value(depth-1)
	return Of("", " ", "\n") + Of("["+first+" ]", "["+first+","+second+"]", `{"a":`+first+"}", `{"a" : `+first+`, "b":`+second+"}")
}

func document() string {
	text := value(Between(0, 2)) + Of("", "", "\n", value(1))
	if OneIn(4) {
		return text
	}
	return Damage(text, "", "", ",", ":", `"`, `\`, `\u`, "]", "}", "[", "{", "e", ".", "0", "-", "t", "'", " ", "\x01", "\xe9")
}

func describe(err error) string {
	if fault, ok := err.(*json.SyntaxError); ok {
		return fmt.Sprint(fault, " at ", fault.Offset)
	}
	return fmt.Sprint(err)
}

func main() {
	Check("whole texts", 600, func() {
		var (
			decoded                    any
			compact, indented, escaped bytes.Buffer
		)
		text := []byte(document())
		json.HTMLEscape(&escaped, text)
		Note(string(text), json.Valid(text), describe(json.Unmarshal(text, &decoded)))
		Note(describe(json.Compact(&compact, text)), describe(json.Indent(&indented, text, ">", "\t")))
		Note(decoded, &compact, &indented, &escaped)
	})
	Check("streams", 400, func() {
		decoder := json.NewDecoder(NewSource(document()))
		for failures := 0; failures < 2; {
			var (
				item any
				err  error
			)
			if OneIn(3) {
				err = decoder.Decode(&item)
			} else {
				item, err = decoder.Token()
			}
			unread, _ := io.ReadAll(decoder.Buffered())
			Note(fmt.Sprintf("%#v", item), describe(err), decoder.InputOffset(), string(unread), OneIn(3) && decoder.More())
			if err != nil {
				failures++
			}
		}
	})
}
