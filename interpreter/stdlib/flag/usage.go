package flag

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"
)

func (f *FlagSet) describe() {
	heading := "Usage:"
	if f.name != "" {
		heading = "Usage of " + f.name + ":"
	}
	fmt.Fprintln(f.Output(), heading)
	f.PrintDefaults()
}

func UnquoteUsage(flag *Flag) (name string, usage string) {
	if parts := strings.SplitN(flag.Usage, "`", 3); len(parts) == 3 {
		return parts[1], strings.Join(parts, "")
	}
	if basic, ok := flag.Value.(basicValue); ok {
		return basic.placeholder(), flag.Usage
	}
	if isSwitch(flag.Value) {
		return "", flag.Usage
	}
	return "value", flag.Usage
}

func (f *FlagSet) PrintDefaults() {
	const newLine = "\n    \t"
	problems := ""
	f.VisitAll(func(flag *Flag) {
		placeholder, usage := UnquoteUsage(flag)
		text := "  -" + flag.Name
		if placeholder != "" {
			text += " " + placeholder
		}
		if len(text) <= len("  -x") {
			text += "\t"
		} else {
			text += newLine
		}
		note, problem := noteDefault(flag)
		problems += problem
		fmt.Fprintln(f.Output(), text+strings.ReplaceAll(usage, "\n", newLine)+note)
	})
	if problems != "" {
		fmt.Fprint(f.Output(), "\n"+problems)
	}
}

// noteDefault mentions a default unless a zero value of the flag's type prints the same.
func noteDefault(flag *Flag) (note, problem string) {
	kind := reflect.TypeOf(flag.Value)
	zero := reflect.Zero(kind)
	if kind.Kind() == reflect.Pointer {
		kind = kind.Elem()
		zero = reflect.New(kind)
	}
	defer func() {
		if cause := recover(); cause != nil {
			problem = fmt.Sprintf("panic calling String method on zero %v for flag %s: %v\n", kind, flag.Name, cause)
		}
	}()
	shown := flag.DefValue
	if shown == zero.Interface().(Value).String() {
		return "", ""
	}
	if _, isText := flag.Value.(*stringValue); isText {
		shown = strconv.Quote(shown)
	}
	return " (default " + shown + ")", ""
}
