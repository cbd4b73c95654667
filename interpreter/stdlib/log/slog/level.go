package slog

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
)

type Level int

const (
	LevelDebug Level = 4 * (iota - 1)
	LevelInfo
	LevelWarn
	LevelError
)

var levelNames = [...]string{"DEBUG", "INFO", "WARN", "ERROR"}

type Leveler interface {
	Level() Level
}

func (l Level) Level() Level { return l }

func (l Level) String() string {
	named := min(max(l&^3, LevelDebug), LevelError)
	name := levelNames[(named-LevelDebug)/4]
	if l == named {
		return name
	}
	return fmt.Sprintf("%s%+d", name, l-named)
}

func (l Level) AppendText(b []byte) ([]byte, error) { return append(b, l.String()...), nil }
func (l Level) MarshalText() ([]byte, error)        { return l.AppendText(nil) }
func (l Level) MarshalJSON() ([]byte, error)        { return strconv.AppendQuote(nil, l.String()), nil }

func (l *Level) UnmarshalJSON(data []byte) error {
	text, err := strconv.Unquote(string(data))
	if err != nil {
		return err
	}
	return l.UnmarshalText([]byte(text))
}

func (l *Level) UnmarshalText(data []byte) (err error) {
	name, offset := string(data), 0
	if sign := strings.IndexAny(name, "+-"); sign >= 0 {
		offset, err = strconv.Atoi(name[sign:])
		name = name[:sign]
	}
	index := slices.Index(levelNames[:], strings.ToUpper(name))
	if err == nil && index < 0 {
		err = errors.New("unknown name")
	}
	if err != nil {
		return fmt.Errorf("slog: level string %q: %w", data, err)
	}
	*l = LevelDebug + Level(4*index+offset)
	return nil
}

type LevelVar struct {
	level atomic.Int64
}

func (v *LevelVar) Level() Level                        { return Level(v.level.Load()) }
func (v *LevelVar) Set(l Level)                         { v.level.Store(int64(l)) }
func (v *LevelVar) String() string                      { return "LevelVar(" + v.Level().String() + ")" }
func (v *LevelVar) AppendText(b []byte) ([]byte, error) { return v.Level().AppendText(b) }
func (v *LevelVar) MarshalText() ([]byte, error)        { return v.AppendText(nil) }

func (v *LevelVar) UnmarshalText(data []byte) error {
	var level Level
	err := level.UnmarshalText(data)
	if err == nil {
		v.Set(level)
	}
	return err
}
