package json

import "internal/abi"

// These types mirror those of request.h. Encoding and decoding are native, and stop only to have a method called or an
// error made.
type (
	need uint8

	request struct {
		subject any
		text    []byte
		named   *abi.Type
		offset  int64
		need    need
		isZero  bool
		isFatal bool
	}
)

const (
	needMarshalJSON need = iota
	needMarshalText
	needIsZero
	needUnmarshalJSON
	needUnmarshalText
	needNothing
	needMarshalKey
	needUnsupportedType
	needUnsupportedValue
	needTypeMismatch
	needCorruptBase64
	needPlainError
)
