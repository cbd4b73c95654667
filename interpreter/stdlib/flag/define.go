package flag

import (
	"encoding"
	"fmt"
	"reflect"
	"time"
)

func (f *FlagSet) BoolVar(p *bool, name string, value bool, usage string) {
	*p = value
	f.Var((*boolValue)(p), name, usage)
}

func (f *FlagSet) Bool(name string, value bool, usage string) *bool {
	f.BoolVar(&value, name, value, usage)
	return &value
}

func (f *FlagSet) IntVar(p *int, name string, value int, usage string) {
	*p = value
	f.Var((*intValue)(p), name, usage)
}

func (f *FlagSet) Int(name string, value int, usage string) *int {
	f.IntVar(&value, name, value, usage)
	return &value
}

func (f *FlagSet) Int64Var(p *int64, name string, value int64, usage string) {
	*p = value
	f.Var((*int64Value)(p), name, usage)
}

func (f *FlagSet) Int64(name string, value int64, usage string) *int64 {
	f.Int64Var(&value, name, value, usage)
	return &value
}

func (f *FlagSet) UintVar(p *uint, name string, value uint, usage string) {
	*p = value
	f.Var((*uintValue)(p), name, usage)
}

func (f *FlagSet) Uint(name string, value uint, usage string) *uint {
	f.UintVar(&value, name, value, usage)
	return &value
}

func (f *FlagSet) Uint64Var(p *uint64, name string, value uint64, usage string) {
	*p = value
	f.Var((*uint64Value)(p), name, usage)
}

func (f *FlagSet) Uint64(name string, value uint64, usage string) *uint64 {
	f.Uint64Var(&value, name, value, usage)
	return &value
}

func (f *FlagSet) Float64Var(p *float64, name string, value float64, usage string) {
	*p = value
	f.Var((*float64Value)(p), name, usage)
}

func (f *FlagSet) Float64(name string, value float64, usage string) *float64 {
	f.Float64Var(&value, name, value, usage)
	return &value
}

func (f *FlagSet) StringVar(p *string, name string, value string, usage string) {
	*p = value
	f.Var((*stringValue)(p), name, usage)
}

func (f *FlagSet) String(name string, value string, usage string) *string {
	f.StringVar(&value, name, value, usage)
	return &value
}

func (f *FlagSet) DurationVar(p *time.Duration, name string, value time.Duration, usage string) {
	*p = value
	f.Var((*durationValue)(p), name, usage)
}

func (f *FlagSet) Duration(name string, value time.Duration, usage string) *time.Duration {
	f.DurationVar(&value, name, value, usage)
	return &value
}

func (f *FlagSet) Func(name, usage string, fn func(string) error) { f.Var(funcValue(fn), name, usage) }

func (f *FlagSet) BoolFunc(name, usage string, fn func(string) error) {
	f.Var(boolFuncValue(fn), name, usage)
}

func (f *FlagSet) TextVar(p encoding.TextUnmarshaler, name string, value encoding.TextMarshaler, usage string) {
	variable, initial := reflect.ValueOf(p), reflect.Indirect(reflect.ValueOf(value))
	if variable.Kind() != reflect.Pointer {
		panic("variable value type must be a pointer")
	}
	if wanted := variable.Type().Elem(); initial.Type() != wanted {
		panic(fmt.Sprintf("default type does not match variable type: %v != %v", initial.Type(), wanted))
	}
	variable.Elem().Set(initial)
	f.Var(textValue{p}, name, usage)
}
