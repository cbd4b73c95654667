// run

package main

import (
	. "library/sample"
	"strings"
	"text/tabwriter"
)

type panicking struct{}

func (panicking) Write([]byte) (int, error) { panic("no room") }

func main() {
	Check("tables", 400, func() {
		var out strings.Builder
		minWidth, tabWidth, padding := Between(0, 6), Of(0, 4, 8), Between(0, 3)
		pad, flags := Of[byte](' ', '.', '\t'), uint(Random.IntN(64)&Random.IntN(64))
		Note(minWidth, tabWidth, padding, pad, flags)
		w := tabwriter.NewWriter(&out, minWidth, tabWidth, padding, pad, flags)
		for range 3 {
			text := Text(12, "a", "name", "世界", "\t", "\t", "\t", "\t", "\n", "\n", "\t\n", "\v", "\f", "\xff", "<b>", "&lt;", "<", " ")
			Note(text)
			Note(w.Write([]byte(text)))
			Note(out.String())
			if OneIn(3) {
				Note(w.Flush())
			}
		}
		Note(w.Flush(), out.String())
	})
	Check("panics", 30, func() {
		w := tabwriter.NewWriter(panicking{}, 0, 0, Between(-1, 3), ' ', 0)
		Note(w.Write([]byte(Text(3, "a", "\t", "\n"))))
		Note(w.Flush())
	})
}
