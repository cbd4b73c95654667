// Package repl holds the calls that the REPL wraps around what is typed.
package repl

import (
	"fmt"
	"gomap/inspect"
	"strings"
)

// Echo prints values in Go syntax. One that can describe itself gets its description as a comment.
func Echo(values ...any) {
	var literals, descriptions []string
	for _, value := range values {
		literals = append(literals, literal(value))
		switch value.(type) {
		case error, fmt.Stringer:
			descriptions = append(descriptions, fmt.Sprint(value))
		}
	}
	line := strings.Join(literals, ", ")
	if len(descriptions) > 0 {
		line += " // " + strings.Join(descriptions, ", ")
	}
	fmt.Println(line)
}

func literal(value any) string {
	switch value.(type) {
	case nil:
		return "nil"
	case uint, uint8, uint16, uint32, uint64:
		return fmt.Sprint(value) // %#v would use hexadecimal
	}
	return fmt.Sprintf("%#v", value)
}

// Draw prints the buckets of a map.
func Draw(m any) {
	fmt.Println(strings.TrimSuffix(inspect.Dump(m), "\n"))
}
