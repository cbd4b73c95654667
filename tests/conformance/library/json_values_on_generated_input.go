// run

// Values of random types are encoded, and random texts are decoded into them.

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	. "library/sample"
	"math"
	"reflect"
	"strings"
	"time"
)

type (
	TextKey   struct{ A string }
	StringKey string
	Verbatim  struct{ Raw string }
	Spaced    int
	Aliased   struct{ N int }
	Unset     struct{ A int }
	Symbol    byte

	Left struct {
		A int
		B string
		N []int
	}
	Right struct {
		A int `json:"A"`
		B string
		C bool
	}
	lower       struct{ D float64 }
	unreachable struct{ K int }
	Embeds      struct {
		Left
		*Right
		lower
		*unreachable
		Name Left `json:"name"`
	}
	Shadows struct {
		Embeds
		Left `json:"a"`
		C    string
	}
	Quoted struct {
		A int         `json:"a,string"`
		B string      `json:"b,string"`
		C *bool       `json:"c,string"`
		D float32     `json:",string"`
		N json.Number `json:"n,string"`
		K []int       `json:"k,string"`
	}
	Optional struct {
		A int            `json:"a,omitempty"`
		B *int           `json:"b,omitempty"`
		C []int          `json:"c,omitzero"`
		D map[string]int `json:"d,omitempty"`
		K Unset          `json:"k,omitzero"`
		N *Unset         `json:",omitzero"`
		T time.Time      `json:",omitzero"`
		X int            `json:"-"`
		Y int            `json:"-,"`
		Z int            `json:"a b<"`
	}
	Tree struct {
		A    *Tree
		B    []Tree
		C    map[string]*Tree
		K    any
		N    Aliased
		Name json.RawMessage
	}
)

func (k TextKey) MarshalText() ([]byte, error)       { return []byte("<" + k.A), refuse(k.A) }
func (k *TextKey) UnmarshalText(text []byte) error   { k.A = string(text); return refuse(k.A) }
func (k StringKey) MarshalText() ([]byte, error)     { return []byte("out " + k), nil }
func (k *StringKey) UnmarshalText(text []byte) error { *k = "in " + StringKey(text); return nil }
func (v *Verbatim) MarshalJSON() ([]byte, error)     { return []byte(v.Raw), refuse(v.Raw) }
func (v *Verbatim) UnmarshalJSON(text []byte) error  { v.Raw = string(text); return refuse(v.Raw) }
func (Spaced) MarshalJSON() ([]byte, error)          { return []byte(` { "v" : "<" } `), nil }
func (Symbol) MarshalText() ([]byte, error)          { return []byte("symbol"), nil }
func (u *Unset) IsZero() bool                        { return u.A == 1 }

func (a *Aliased) UnmarshalJSON(text []byte) error {
	type plain Aliased
	return json.Unmarshal(text, (*plain)(a))
}

func refuse(text string) error {
	if text == "true" {
		return errors.New("refused")
	}
	return nil
}

var examples = []any{TextKey{}, StringKey(""), Verbatim{}, Spaced(0), Aliased{}, []Symbol{}, Left{}, Embeds{}, Shadows{},
	Quoted{}, Quoted{}, Optional{}, Tree{}, Tree{}, json.Number(""), json.RawMessage{}, []byte{}, [2]byte{}, 0, int8(0),
	uint16(0), uint64(0), 0.0, float32(0), "", true, struct{ Verbatim }{}}

func randomType(depth int) reflect.Type {
	if depth == 0 {
		if OneIn(8) {
			return Of(reflect.TypeFor[any](), reflect.TypeFor[any](), reflect.TypeFor[io.Reader](), reflect.TypeFor[chan int]())
		}
		return reflect.TypeOf(Of(examples...))
	}
	inner := randomType(Between(0, depth-1))
	switch Between(1, 5) {
	case 1:
		return reflect.SliceOf(inner)
	case 2:
		return reflect.PointerTo(inner)
	case 3:
		return reflect.ArrayOf(Between(0, 2), inner)
	case 4:
		return reflect.MapOf(reflect.TypeOf(Of[any]("", "", 0, uint8(0), TextKey{}, StringKey(""), true)), inner)
	}
	tag := Of[reflect.StructTag]("", `json:",omitempty"`, `json:",string"`, `json:"b"`, `json:"k,omitzero"`)
	return reflect.StructOf([]reflect.StructField{{Name: "A", Type: inner, Tag: tag}, {Name: "B", Type: randomType(0)}})
}

func randomValue(t reflect.Type, depth int) reflect.Value {
	v := reflect.New(t).Elem()
	fill(v, depth)
	return v
}

func fill(v reflect.Value, depth int) {
	switch kind := v.Kind(); {
	case depth == 0 || OneIn(5):
	case kind == reflect.Struct:
		for _, field := range v.Fields() {
			fill(field, depth-1)
		}
	case !v.CanSet():
	case kind == reflect.Bool:
		v.SetBool(true)
	case v.CanInt():
		v.SetInt(Of[int64](1, 1, -5, 1<<40+3))
	case v.CanUint():
		v.SetUint(Of[uint64](1, '1', 1<<63+50))
	case v.CanFloat():
		v.SetFloat(Of(1, 1.5, 0.1, 1e20, 1e21, 1e-6, 1.234e-9, math.Copysign(0, -1), Of(123456789, math.NaN(), math.Inf(-1))))
	case kind == reflect.String:
		v.SetString(Of("a", "1", "-1.5e3", "[1, 2]", "<é>&\u2028\x01\xff\"\\\b\x7f", "true"))
	case kind == reflect.Pointer:
		v.Set(randomValue(v.Type().Elem(), depth-1).Addr())
	case kind == reflect.Interface && v.NumMethod() == 0:
		v.Set(randomValue(randomType(1), depth-1))
	case kind == reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		for range Between(0, 2) {
			v.SetMapIndex(randomValue(v.Type().Key(), 2), randomValue(v.Type().Elem(), depth-1))
		}
	case kind == reflect.Slice:
		length := Between(0, 2)
		v.Set(reflect.MakeSlice(v.Type(), length, length))
		fallthrough
	case kind == reflect.Array:
		for _, element := range v.Seq2() {
			fill(element, depth-1)
		}
	}
}

// show is %#v, except that it follows every pointer.
func show(v reflect.Value) string {
	parts := map[string]string{}
	switch kind := v.Kind(); {
	case v.IsZero():
		return "zero"
	case kind == reflect.Pointer || kind == reflect.Interface:
		return "&" + show(v.Elem())
	case kind == reflect.Struct:
		for field, value := range v.Fields() {
			parts[field.Name] = show(value)
		}
	case kind == reflect.Slice || kind == reflect.Array || kind == reflect.Map:
		for key, element := range v.Seq2() {
			parts[show(key)] = show(element)
		}
	default:
		return fmt.Sprintf("%#v", v)
	}
	return fmt.Sprint(parts)
}

func randomText(depth int) string {
	if depth == 0 || OneIn(3) {
		return Of("null", "null", "true", "false", "0", "1", "-1", "300", "1.5", "1e2", "1e39", "1e999", "18446744073709551615",
			`""`, `"a"`, `"1"`, `"1.5"`, `"true"`, `"null"`, `"nul"`, `"\"q\""`, `"\"q"`, `"YWI="`, `"YW\nI"`, `"-"`, `" 1"`,
			`"\ud83d\ude00\ud83d\u00e9\/<"`, "\"\xff\"")
	}
	parts := make([]string, Between(0, 3))
	for i := range parts {
		parts[i] = Of("", " ") + randomText(depth-1)
	}
	if OneIn(3) {
		return "[" + strings.Join(parts, ",") + "]"
	}
	for i, part := range parts {
		parts[i] = `"` + Of("a", "A", "b", "B", "c", "d", "n", "k", "\u212a", "name", "NAME", "1", "-1", "300", `\u0041`) + `":` + part
	}
	return "{" + strings.Join(parts, ", ") + "}"
}

func noteDecoded(target reflect.Value, err error) {
	Note(show(target), reflect.TypeOf(err), err)
	if mismatch, ok := err.(*json.UnmarshalTypeError); ok {
		Note(mismatch.Offset)
	}
}

func main() {
	Check("there and back", 400, func() {
		value := randomValue(randomType(Between(0, 2)), 4)
		text, err := json.Marshal(Of(value, value.Addr()).Interface())
		Note(value.Type(), string(text), reflect.TypeOf(err), err)
		target := reflect.New(value.Type())
		noteDecoded(target, json.Unmarshal(text, target.Interface()))
	})
	Check("encoders", 100, func() {
		encoder := json.NewEncoder(NewSink())
		encoder.SetEscapeHTML(OneIn(2))
		encoder.SetIndent(Of("", ">"), Of("", "\t"))
		for range 2 {
			Note(encoder.Encode(randomValue(randomType(1), 3).Interface()))
		}
	})
	Check("any text", 1000, func() {
		target, text := randomValue(randomType(Between(0, 2)), Of(0, 0, 3)).Addr(), randomText(3)
		decoder := json.NewDecoder(strings.NewReader(text))
		if OneIn(4) {
			decoder.UseNumber()
			decoder.DisallowUnknownFields()
		}
		Note(target.Type(), text)
		noteDecoded(target, decoder.Decode(target.Interface()))
	})
	Check("targets", 10, func() { Note(json.Unmarshal([]byte("1"), Of[any](nil, 1, (*int)(nil)))) })
}
