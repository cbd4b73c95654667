package slog

import (
	"runtime"
	"slices"
	"time"
)

type Attr struct {
	Key   string
	Value Value
}

func Any(key string, value any) Attr            { return Attr{key, AnyValue(value)} }
func Bool(key string, v bool) Attr              { return Attr{key, BoolValue(v)} }
func Duration(key string, v time.Duration) Attr { return Attr{key, DurationValue(v)} }
func Float64(key string, v float64) Attr        { return Attr{key, Float64Value(v)} }
func Int(key string, value int) Attr            { return Attr{key, IntValue(value)} }
func Int64(key string, value int64) Attr        { return Attr{key, Int64Value(value)} }
func String(key, value string) Attr             { return Attr{key, StringValue(value)} }
func Time(key string, v time.Time) Attr         { return Attr{key, TimeValue(v)} }
func Uint64(key string, v uint64) Attr          { return Attr{key, Uint64Value(v)} }
func Group(key string, args ...any) Attr        { return GroupAttrs(key, attrsOf(args)...) }
func GroupAttrs(key string, attrs ...Attr) Attr { return Attr{key, GroupValue(attrs...)} }

func (a Attr) Equal(b Attr) bool  { return a.Key == b.Key && a.Value.Equal(b.Value) }
func (a Attr) String() string     { return a.Key + "=" + a.Value.String() }
func (a Attr) isEmptyGroup() bool { return a.Value.kind == KindGroup && len(a.Value.Group()) == 0 }

// attrsOf reads a mixture of Attrs and of keys followed by values.
func attrsOf(args []any) (attrs []Attr) {
	for i := 0; i < len(args); i++ {
		attr, isAttr := args[i].(Attr)
		if key, isKey := args[i].(string); isKey && i+1 < len(args) {
			i++
			attr = Any(key, args[i])
		} else if !isAttr {
			attr = Any("!BADKEY", args[i])
		}
		attrs = append(attrs, attr)
	}
	return attrs
}

type Record struct {
	Time    time.Time
	Message string
	Level   Level
	PC      uintptr

	attrs []Attr // without spare capacity, so that copies of a Record never write to one array
}

func NewRecord(t time.Time, level Level, msg string, pc uintptr) Record {
	return Record{Time: t, Message: msg, Level: level, PC: pc}
}

func (r Record) Clone() Record    { return r }
func (r Record) NumAttrs() int    { return len(r.attrs) }
func (r *Record) Add(args ...any) { r.AddAttrs(attrsOf(args)...) }

func (r *Record) AddAttrs(attrs ...Attr) {
	r.attrs = slices.Clip(append(r.attrs, GroupValue(attrs...).Group()...))
}

func (r Record) Attrs(f func(Attr) bool) {
	for _, attr := range r.attrs {
		if !f(attr) {
			return
		}
	}
}

type Source struct {
	Function string `json:"function"`
	File     string `json:"file"`
	Line     int    `json:"line"`
}

func (r Record) Source() *Source {
	if r.PC == 0 {
		return nil
	}
	frame, _ := runtime.CallersFrames([]uintptr{r.PC}).Next()
	return &Source{frame.Function, frame.File, frame.Line}
}
