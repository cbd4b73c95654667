// Package flag parses command lines.
package flag

import (
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
)

var ErrHelp = errors.New("flag: help requested")

type ErrorHandling int

const (
	ContinueOnError ErrorHandling = iota
	ExitOnError
	PanicOnError
)

type Flag struct {
	Name     string
	Usage    string
	Value    Value
	DefValue string
}

type FlagSet struct {
	Usage func()

	name     string
	onError  ErrorHandling
	output   io.Writer
	flags    []*Flag // in order of name
	given    map[*Flag]bool
	setEarly map[string]string // where Set was called with a name that had no flag
	rest     []string
	parsed   bool
}

func NewFlagSet(name string, errorHandling ErrorHandling) *FlagSet {
	f := &FlagSet{name: name, onError: errorHandling}
	f.Usage = f.describe
	return f
}

func (f *FlagSet) Init(name string, errorHandling ErrorHandling) {
	f.name, f.onError = name, errorHandling
}

func (f *FlagSet) Name() string                 { return f.name }
func (f *FlagSet) ErrorHandling() ErrorHandling { return f.onError }
func (f *FlagSet) SetOutput(output io.Writer)   { f.output = output }
func (f *FlagSet) Parsed() bool                 { return f.parsed }
func (f *FlagSet) NFlag() int                   { return len(f.given) }
func (f *FlagSet) NArg() int                    { return len(f.rest) }
func (f *FlagSet) Args() []string               { return f.rest }

func (f *FlagSet) Arg(i int) string {
	if uint(i) < uint(len(f.rest)) {
		return f.rest[i]
	}
	return ""
}

func (f *FlagSet) Output() io.Writer {
	if f.output != nil {
		return f.output
	}
	return os.Stderr
}

// search gives the place where the name is or belongs.
func (f *FlagSet) search(name string) (index int, found bool) {
	for index < len(f.flags) && f.flags[index].Name < name {
		index++
	}
	return index, index < len(f.flags) && f.flags[index].Name == name
}

func (f *FlagSet) Lookup(name string) *Flag {
	if index, found := f.search(name); found {
		return f.flags[index]
	}
	return nil
}

func (f *FlagSet) VisitAll(fn func(*Flag)) {
	for _, flag := range slices.Clone(f.flags) {
		fn(flag)
	}
}

func (f *FlagSet) Visit(fn func(*Flag)) {
	f.VisitAll(func(flag *Flag) {
		if f.given[flag] {
			fn(flag)
		}
	})
}

func (f *FlagSet) Var(value Value, name string, usage string) {
	index, taken := f.search(name)
	if taken || strings.HasPrefix(name, "-") || strings.Contains(name, "=") || f.setEarly[name] != "" {
		f.refuse(name, taken)
	}
	f.flags = append(f.flags, nil)
	copy(f.flags[index+1:], f.flags[index:])
	f.flags[index] = &Flag{name, usage, value, value.String()}
}

func (f *FlagSet) refuse(name string, taken bool) {
	var complaint string
	switch {
	case strings.HasPrefix(name, "-"):
		complaint = fmt.Sprintf("flag %q begins with -", name)
	case strings.Contains(name, "="):
		complaint = fmt.Sprintf("flag %q contains =", name)
	case !taken:
		panic("flag " + name + " set at " + f.setEarly[name] + " before being defined")
	case f.name == "":
		complaint = "flag redefined: " + name
	default:
		complaint = f.name + " flag redefined: " + name
	}
	fmt.Fprintln(f.Output(), complaint)
	panic(complaint)
}

func (f *FlagSet) Set(name, value string) error { return f.setByName(name, value) }

func (f *FlagSet) setByName(name, value string) error {
	if flag := f.Lookup(name); flag != nil {
		return f.assign(flag, value)
	}
	if f.setEarly == nil {
		f.setEarly = map[string]string{}
	}
	_, file, line, _ := runtime.Caller(2)
	f.setEarly[name] = fmt.Sprint(file, ":", line)
	return errors.New("no such flag -" + name)
}

func (f *FlagSet) assign(flag *Flag, value string) error {
	if err := flag.Value.Set(value); err != nil {
		return err
	}
	if f.given == nil {
		f.given = map[*Flag]bool{}
	}
	f.given[flag] = true
	return nil
}
