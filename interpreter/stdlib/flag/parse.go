package flag

import (
	"fmt"
	"os"
	"strings"
)

func (f *FlagSet) Parse(arguments []string) error {
	f.parsed, f.rest = true, arguments
	for len(f.rest) > 0 && len(f.rest[0]) > 1 && f.rest[0][0] == '-' {
		if f.rest[0] == "--" {
			f.take()
			break
		}
		if err := f.parseFlag(); err != nil {
			return f.fail(err)
		}
	}
	return nil
}

func (f *FlagSet) take() (argument string) {
	argument, f.rest = f.rest[0], f.rest[1:]
	return argument
}

func (f *FlagSet) parseFlag() error {
	text := strings.TrimPrefix(f.rest[0][1:], "-")
	if text[0] == '-' || text[0] == '=' {
		return fmt.Errorf("bad flag syntax: %s", f.rest[0])
	}
	f.take()
	name, value, hasValue := strings.Cut(text, "=")
	flag := f.Lookup(name)
	switch {
	case flag == nil && (name == "h" || name == "help"):
		return ErrHelp
	case flag == nil:
		return fmt.Errorf("flag provided but not defined: -%s", name)
	case isSwitch(flag.Value):
		return f.parseSwitch(flag, value, hasValue)
	case !hasValue && len(f.rest) == 0:
		return fmt.Errorf("flag needs an argument: -%s", name)
	case !hasValue:
		value = f.take()
	}
	if err := f.assign(flag, value); err != nil {
		return fmt.Errorf("invalid value %q for flag -%s: %v", value, name, err)
	}
	return nil
}

// A switch takes no value from the next argument.
func isSwitch(value Value) bool {
	boolean, ok := value.(interface{ IsBoolFlag() bool })
	return ok && boolean.IsBoolFlag()
}

func (f *FlagSet) parseSwitch(flag *Flag, value string, hasValue bool) error {
	if !hasValue {
		value = "true"
	}
	switch err := f.assign(flag, value); {
	case err == nil:
		return nil
	case hasValue:
		return fmt.Errorf("invalid boolean value %q for -%s: %v", value, flag.Name, err)
	default:
		return fmt.Errorf("invalid boolean flag %s: %v", flag.Name, err)
	}
}

func (f *FlagSet) fail(err error) error {
	status := 0
	if err != ErrHelp {
		status = 2
		fmt.Fprintln(f.Output(), err)
	}
	if f.Usage != nil {
		f.Usage()
	} else {
		f.describe()
	}
	switch f.onError {
	case ExitOnError:
		os.Exit(status)
	case PanicOnError:
		panic(err)
	}
	return err
}
