package fmt

import (
	"internal/abi"
	"io"
	"strconv"
	"strings"
	"unsafe"
)

// operand scans one value into the variable that the operand points at. An error leaves the variable alone.
func (s *scanner) operand(operand any, verb rune) {
	s.token = s.token[:0]
	if custom, ok := operand.(Scanner); ok {
		s.delegate(custom, verb)
		return
	}
	pointer := abi.ValueOf(operand)
	if operand == nil {
		panic(abi.KindError("reflect.Value.Type", nil))
	}
	if pointer.Type.Kind != abi.Pointer {
		s.complain("type not a pointer: " + pointer.Type.Text)
		return
	}
	switch t := pointer.Type.Element; {
	case abi.Int <= t.Kind && t.Kind <= abi.Uintptr:
		if bits := s.integer(verb, t); s.err == nil {
			storeInteger(pointer.Data, t.Size, bits)
		}
	case t.Kind == abi.String:
		if s.text(verb); s.err == nil {
			*(*string)(pointer.Data) = string(s.token)
		}
	default:
		s.rareOperand(pointer, verb)
	}
}

func (s *scanner) delegate(custom Scanner, verb rune) {
	if err := custom.Scan(s, verb); err == io.EOF {
		s.fail(io.ErrUnexpectedEOF)
	} else if err != nil {
		s.fail(err)
	}
}

func storeInteger(address unsafe.Pointer, size uintptr, bits uint64) {
	switch size {
	case 8:
		*(*uint64)(address) = bits
	case 4:
		*(*uint32)(address) = uint32(bits)
	case 2:
		*(*uint16)(address) = uint16(bits)
	default:
		*(*uint8)(address) = uint8(bits)
	}
}

func (s *scanner) rareOperand(pointer abi.Value, verb rune) {
	var value any
	switch t := pointer.Type.Element; {
	case t.Kind == abi.Bool:
		value = s.boolean(verb)
	case t.Kind == abi.Float32:
		value = float32(s.float(verb, t))
	case t.Kind == abi.Float64:
		value = s.float(verb, t)
	case t.Kind == abi.Complex64:
		value = complex64(s.complex(verb, 32))
	case t.Kind == abi.Complex128:
		value = s.complex(verb, 64)
	case t.Kind == abi.Slice && t.Element.Kind == abi.Uint8:
		s.text(verb)
		value = append([]byte{}, s.token...)
	default:
		s.complain("can't scan type: " + pointer.Type.Text)
	}
	if s.err == nil {
		_ = *(*byte)(pointer.Data) // A nil pointer must panic here, and not in the native.
		abi.Store(pointer.Data, abi.ValueOf(value))
	}
}

// suits complains unless the verb is v or one of those given.
func (s *scanner) suits(verb rune, verbs, noun string) bool {
	if verb != 'v' && !strings.ContainsRune(verbs, verb) {
		s.complain("bad verb '%" + string(verb) + "' for " + noun)
	}
	return s.err == nil
}

// boolean takes 1, t or true, and 0, f or false. Like Go, it takes any other rune for false.
func (s *scanner) boolean(verb rune) bool {
	if !s.startsValue() || !s.suits(verb, "t", "boolean") {
		return false
	}
	first, rest := s.take(), ""
	switch first {
	case 't', 'T':
		rest = "rue"
	case 'f', 'F':
		rest = "alse"
	}
	if matched := s.acceptLetters(rest); matched > 0 && matched < len(rest) {
		s.complain("syntax error scanning boolean")
	}
	return first == '1' || rest == "rue"
}

// acceptLetters accepts as much of a word as there is, in either case.
func (s *scanner) acceptLetters(word string) (matched int) {
	for matched < len(word) && s.peek()|('a'-'A') == rune(word[matched]) {
		s.keep(s.take())
		matched++
	}
	return matched
}

// text leaves a string's value in the token.
func (s *scanner) text(verb rune) {
	switch {
	case verb != 's' && !s.suits(verb, "qxX", "string") || !s.startsValue():
	case verb == 'q':
		s.quotedText()
	case verb == 'x' || verb == 'X':
		s.hexadecimalText()
	default:
		for next := s.peek(); next != endOfInput && !isSpace(next); next = s.peek() {
			if run := s.takeRun(" \t\n\v\f\r", false); run != "" {
				s.token = append(s.token, run...)
			} else {
				s.keep(s.take())
			}
		}
	}
}

// takeNeeded fails at the end of the input.
func (s *scanner) takeNeeded() rune {
	next := s.take()
	if next == endOfInput {
		s.fail(io.ErrUnexpectedEOF)
	}
	return next
}

func (s *scanner) quotedText() {
	quote := s.take()
	if quote != '"' && quote != '`' {
		s.complain("expected quoted string")
	}
	for next := s.takeNeeded(); next != quote && s.err == nil; next = s.takeNeeded() {
		if s.keep(next); next == '\\' && quote == '"' {
			s.keep(s.takeNeeded())
		}
	}
	if quote == '"' {
		value, err := strconv.Unquote(`"` + string(s.token) + `"`)
		if s.token = append(s.token[:0], value...); err != nil {
			s.fail(err)
		}
	}
}

func (s *scanner) hexadecimalText() {
	for s.accept(hexadecimalDigits) {
		s.keep(s.takeNeeded())
		start := len(s.token) - 2
		value, err := strconv.ParseUint(string(s.token[start:]), 16, 8)
		if s.token = append(s.token[:start], byte(value)); err != nil {
			s.complain("illegal hex digit")
		}
	}
	if len(s.token) == 0 {
		s.complain("no hex data for %x string")
	}
}
