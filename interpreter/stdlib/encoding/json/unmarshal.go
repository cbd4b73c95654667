package json

import (
	"encoding"
	"internal/abi"
)

type Unmarshaler interface {
	UnmarshalJSON([]byte) error
}

// These types mirror those of decoder.h.
type (
	options struct {
		usesNumber, refusesUnknownFields bool
	}

	dynamicTypes struct {
		boolean, number, literalNumber, string, array, object *abi.Type
	}
)

var typesWithinAny = dynamicTypes{
	abi.ValueOf(false).Type, abi.ValueOf(0.0).Type, abi.ValueOf(Number("")).Type, abi.ValueOf("").Type,
	abi.ValueOf([]any(nil)).Type, abi.ValueOf(map[string]any(nil)).Type,
}

func startDecoding(text []byte, target any, chosen options, types *dynamicTypes) *request
func resumeDecoding(r *request)

// whereabouts gives the innermost struct that is being filled, or nil, and the members that lead to the current value.
func whereabouts(r *request) (innermost *abi.Type, members string)

func Unmarshal(data []byte, v any) error {
	if err := checkSyntax(data); err != nil {
		return err
	}
	return decode(data, v, options{})
}

// decode goes on past a value that does not fit, and returns the first such error.
func decode(text []byte, v any, chosen options) (err error) {
	if target := abi.ValueOf(v); v == nil || target.Type.Kind != abi.Pointer || target.Data == nil {
		return invalidTarget(v)
	}
	for r := startDecoding(text, v, chosen, &typesWithinAny); r.need != needNothing; resumeDecoding(r) {
		if r.need > needNothing {
			if err = r.locate(r.makeError()); r.isFatal {
				break
			}
		} else if failure := r.callUnmarshaler(); failure != nil {
			return r.locate(failure)
		}
	}
	return err
}

func (r *request) callUnmarshaler() error {
	if r.need == needUnmarshalJSON {
		return r.subject.(Unmarshaler).UnmarshalJSON(r.text)
	}
	return r.subject.(encoding.TextUnmarshaler).UnmarshalText(r.text)
}
