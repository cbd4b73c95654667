// run

package main

import (
	"context"
	"errors"
	"fmt"
	. "library/sample"
	"log"
	"log/slog"
	"math"
	"path"
	"strings"
	"time"
)

type (
	secret struct{ shown any }
	faulty struct{ err error }
	raw    []byte
)

func (s secret) LogValue() slog.Value          { return slog.AnyValue(s.shown) }
func (f *faulty) MarshalText() ([]byte, error) { return []byte("as text"), f.err }

var moment = time.Date(2024, 2, 29, 13, 4, 5, 678_900_000, time.FixedZone("", 3600))

func key() string { return Of("a", "b", "drop", "two words", "", "é") }

func value(depth int) any {
	if depth > 0 && OneIn(4) {
		// One member is sure to stay: after a group that loses them all, Go puts the next attributes in that group.
		return Of[any](secret{value(0)}, slog.Group("", append(arguments(depth-1), "kept", 1)...).Value)
	}
	return Of[any](AwkwardText(3), Text(3, "=", `"`, `\`, "b", "\b", "\f", "<", "\x7f", "\u2028"), -7, uint8(7), 2.5, float32(0.1), 1e21,
		math.NaN(), true, nil, 1500*time.Millisecond, moment, errors.New("it broke"), []int{1, 2}, raw("hi"), map[string]int{"k": 1},
		struct{ X, y int }{1, 2}, &faulty{}, &faulty{ErrBroken}, (*faulty)(nil), slog.LevelWarn)
}

func arguments(depth int) (args []any) {
	for range Between(0, 3) {
		args = append(args, Of([]any{key(), value(depth)}, []any{slog.Any(key(), value(depth))}, []any{Of[any](1, slog.Attr{})})...)
	}
	return args
}

func replace(groups []string, a slog.Attr) slog.Attr {
	Note(groups, a.Key, a.Value.Kind())
	switch source, isSource := a.Value.Any().(*slog.Source); {
	case a.Key == "drop":
		return slog.Attr{}
	case a.Key == slog.TimeKey:
		return slog.Time("at", moment)
	case isSource:
		source.File = path.Base(source.File)
	}
	return a
}

func derive(logger *slog.Logger) *slog.Logger {
	for range Between(0, 3) {
		logger = Of(logger.With(arguments(1)...), logger.WithGroup(key()))
	}
	return logger
}

func main() {
	Check("handlers", 120, func() {
		var out strings.Builder
		options := &slog.HandlerOptions{AddSource: OneIn(3), Level: slog.Level(Between(-5, 1)), ReplaceAttr: replace}
		text, json := slog.NewTextHandler(&out, options), slog.NewJSONHandler(&out, options)
		logger := derive(slog.New(Of[slog.Handler](text, json, slog.NewMultiHandler(text, slog.DiscardHandler, json))))
		logger.Info(AwkwardText(2), arguments(2)...)
		logger.Debug("detail")
		logger.LogAttrs(context.Background(), slog.Level(Between(-6, 14)), "attrs", slog.Group(key(), arguments(1)...))
		slog.NewLogLogger(logger.Handler(), slog.LevelWarn).Println("from log")
		Note(out.String())
	})
	Check("records and values", 100, func() {
		var out strings.Builder
		record := slog.NewRecord(Of(moment, time.Time{}), slog.LevelError, "message", 0)
		record.Add(append(arguments(1), "odd")...)
		Note(Of[slog.Handler](slog.NewTextHandler(&out, nil), slog.NewJSONHandler(&out, nil)).Handle(nil, record), record.NumAttrs(), out.String())
		v := slog.AnyValue(Of[any](1, uint(1), 1.5, "1", time.Second, moment, nil, secret{1}, []slog.Attr{slog.Int("n", 1)}))
		Note(v, v.Kind(), v.Resolve().Kind(), fmt.Sprintf("%T", v.Any()), v.Equal(slog.IntValue(1)), v.Equal(v))
		Note(v.Int64())
	})
	Check("levels", 40, func() {
		var level slog.LevelVar
		text := strings.ToLower(slog.Level(Between(-9, 14)).String())
		Note(text, level.UnmarshalText([]byte(Of(text, Damage(text, "x", "+")))), &level)
	})
	var out strings.Builder
	log.SetOutput(&out)
	log.SetFlags(log.Lshortfile)
	Check("through package log", 30, func() {
		slog.SetLogLoggerLevel(slog.Level(Between(-4, 4)))
		slog.Info("plain", arguments(1)...)
		derive(slog.Default()).Warn("derived", arguments(1)...)
		Note(out.String())
		out.Reset()
	})
	slog.SetDefault(slog.New(slog.NewJSONHandler(&out, &slog.HandlerOptions{AddSource: true, ReplaceAttr: replace})))
	slog.SetLogLoggerLevel(slog.LevelWarn)
	log.Print("from package log")
	fmt.Print(out.String())
}
