// Gives a file to one of the library's parsers, and panics if a law of that parser is broken.
//
//	gomap exercises.go format|json|time FILE
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"reflect"
	"strconv"
	"strings"
	"time"
)

type record struct {
	Name   string          `json:"name,omitempty"`
	Count  int8            `json:"count,string"`
	Ratio  float32         `json:"ratio"`
	Bytes  []byte          `json:"bytes"`
	Pair   [2]bool         `json:"pair"`
	ByID   map[int]*record `json:"ids"`
	Raw    json.RawMessage `json:"raw"`
	Number json.Number     `json:"number"`
	When   time.Time       `json:"when"`
	Any    any
}

func require(holds bool, law string) {
	if !holds {
		panic(law)
	}
}

func exerciseFormat(format string) {
	operands := []any{3, "é\xff", -2.5, []byte("ab"), map[string]any{"k": nil}, &record{}, errors.New("e"), 'x', 1i,
		math.NaN(), uint64(math.MaxUint64), time.Second}
	require(fmt.Sprintf(format, operands...) == string(fmt.Appendf(nil, format, operands...)), "Appendf is Sprintf")
	_ = fmt.Errorf(format, operands[len(format)%len(operands):]...)

	scanFormat, text, _ := strings.Cut(format, "\n")
	fmt.Sscanf(text, scanFormat, new(int), new(string), new(float64), new(bool), new(complex128))
	fmt.Sscan(format, new(int8), new(float32), new([]byte))

	unquoted, err := strconv.Unquote(fmt.Sprintf("%q", format))
	require(err == nil && unquoted == format, "Unquote undoes %q")
	strconv.Unquote(format)
	strconv.ParseInt(format, 0, 64)
	if number, err := strconv.ParseFloat(format, 64); err == nil && number == number {
		again, _ := strconv.ParseFloat(fmt.Sprint(number), 64)
		require(again == number, "a printed float reads back")
	}
}

func exerciseJSON(text []byte) {
	var typed record
	if json.Unmarshal(text, &typed) == nil {
		json.MarshalIndent(typed, "", " ")
	}
	for decoder := json.NewDecoder(bytes.NewReader(text)); ; {
		if _, err := decoder.Token(); err != nil {
			break
		}
	}
	require((json.Compact(new(bytes.Buffer), text) == nil) == json.Valid(text), "Compact accepts what is valid")

	var value, again any
	if json.Unmarshal(text, &value) != nil {
		return
	}
	encoded, err := json.Marshal(value)
	require(err == nil && json.Unmarshal(encoded, &again) == nil, "what was decoded encodes as JSON")
	require(reflect.DeepEqual(value, again), "a value survives encoding")
}

func exerciseTime(input string) {
	layout, text, _ := strings.Cut(input, "\n")
	time.Parse(layout, time.Unix(1e9, 1234).UTC().Format(layout))
	time.Parse(time.RFC3339, input)
	if moment, err := time.Parse(layout, text); err == nil {
		require(moment.Equal(time.Unix(moment.Unix(), int64(moment.Nanosecond()))), "a time is its Unix time")
		moment.Format(layout)
	}
	if duration, err := time.ParseDuration(input); err == nil {
		again, err := time.ParseDuration(duration.String())
		require(err == nil && again == duration, "a printed duration reads back")
	}
}

func main() {
	input, err := os.ReadFile(os.Args[2])
	if err != nil {
		panic(err)
	}
	switch os.Args[1] {
	case "format":
		exerciseFormat(string(input))
	case "json":
		exerciseJSON(input)
	case "time":
		exerciseTime(string(input))
	default:
		panic("no such exercise")
	}
}
