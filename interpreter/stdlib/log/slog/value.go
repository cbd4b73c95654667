package slog

import (
	"fmt"
	"internal/abi"
	"runtime/debug"
	"slices"
	"time"
)

type Kind int

const (
	KindAny Kind = iota
	KindBool
	KindDuration
	KindFloat64
	KindInt64
	KindString
	KindTime
	KindUint64
	KindGroup
	KindLogValuer
)

func (k Kind) String() string {
	if k < KindAny || k > KindLogValuer {
		return "<unknown slog.Kind>"
	}
	return [...]string{"Any", "Bool", "Duration", "Float64", "Int64", "String", "Time", "Uint64", "Group", "LogValuer"}[k]
}

type Value struct {
	_    [0]func() // rules out ==
	kind Kind
	held any
}

type LogValuer interface {
	LogValue() Value
}

func BoolValue(v bool) Value              { return Value{kind: KindBool, held: v} }
func DurationValue(v time.Duration) Value { return Value{kind: KindDuration, held: v} }
func Float64Value(v float64) Value        { return Value{kind: KindFloat64, held: v} }
func IntValue(v int) Value                { return Int64Value(int64(v)) }
func Int64Value(v int64) Value            { return Value{kind: KindInt64, held: v} }
func StringValue(value string) Value      { return Value{kind: KindString, held: value} }
func TimeValue(v time.Time) Value         { return Value{kind: KindTime, held: v.Round(0)} }
func Uint64Value(v uint64) Value          { return Value{kind: KindUint64, held: v} }

func GroupValue(as ...Attr) Value {
	if slices.ContainsFunc(as, Attr.isEmptyGroup) {
		as = slices.DeleteFunc(slices.Clone(as), Attr.isEmptyGroup)
	}
	return Value{kind: KindGroup, held: as}
}

func AnyValue(v any) Value {
	switch x := v.(type) {
	case string:
		return StringValue(x)
	case int, int8, int16, int32, int64:
		return Int64Value(int64(abi.Integer(abi.ValueOf(x))))
	case uint, uint8, uint16, uint32, uint64, uintptr:
		return Uint64Value(abi.Integer(abi.ValueOf(x)))
	case float32, float64:
		return Float64Value(abi.Float(abi.ValueOf(x), 0))
	case bool:
		return BoolValue(x)
	case time.Duration:
		return DurationValue(x)
	case time.Time:
		return TimeValue(x)
	case []Attr:
		return GroupValue(x...)
	case Value:
		return x
	case LogValuer:
		return Value{kind: KindLogValuer, held: v}
	}
	return Value{held: v}
}

func (v Value) Kind() Kind              { return v.kind }
func (v Value) Any() any                { return v.held }
func (v Value) Bool() bool              { return v.as(KindBool).(bool) }
func (v Value) Duration() time.Duration { return v.as(KindDuration).(time.Duration) }
func (v Value) Float64() float64        { return v.as(KindFloat64).(float64) }
func (v Value) Int64() int64            { return v.as(KindInt64).(int64) }
func (v Value) Time() time.Time         { return v.as(KindTime).(time.Time) }
func (v Value) Uint64() uint64          { return v.as(KindUint64).(uint64) }
func (v Value) LogValuer() LogValuer    { return v.held.(LogValuer) }

func (v Value) as(kind Kind) any {
	if v.kind != kind {
		panic(fmt.Sprintf("Value kind is %s, not %s", v.kind, kind))
	}
	return v.held
}

func (v Value) Group() []Attr {
	if v.kind != KindGroup {
		panic("Group: bad kind")
	}
	return v.held.([]Attr)
}

func (v Value) String() string {
	if v.kind == KindString {
		return v.held.(string)
	}
	return fmt.Sprint(v.held)
}

func (v Value) Equal(w Value) bool {
	switch {
	case v.kind != w.kind:
		return false
	case v.kind == KindTime:
		return v.Time().Equal(w.Time())
	case v.kind == KindGroup:
		return slices.EqualFunc(v.Group(), w.Group(), Attr.Equal)
	}
	return v.held == w.held
}

func (v Value) Resolve() (rv Value) {
	if v.kind != KindLogValuer {
		return v
	}
	defer func() {
		if recover() != nil {
			rv = AnyValue(fmt.Errorf("LogValue panicked\n%s", debug.Stack()))
		}
	}()
	const mostCalls = 100
	rv = v
	for range mostCalls {
		if rv = rv.LogValuer().LogValue(); rv.kind != KindLogValuer {
			return rv
		}
	}
	return AnyValue(fmt.Errorf("LogValue called too many times on Value of type %T", v.held))
}
