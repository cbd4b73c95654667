package json

import "io"

type Encoder struct {
	sink           io.Writer
	buffer         []byte
	prefix, indent string
	keepsHTML      bool
	err            error // of the first write that failed
}

func NewEncoder(w io.Writer) *Encoder { return &Encoder{sink: w} }

func (enc *Encoder) SetEscapeHTML(on bool)           { enc.keepsHTML = !on }
func (enc *Encoder) SetIndent(prefix, indent string) { enc.prefix, enc.indent = prefix, indent }

func (enc *Encoder) Encode(v any) error {
	if enc.err != nil {
		return enc.err
	}
	// Goroutines that share an encoder must not share its buffer.
	spare := enc.buffer
	enc.buffer = nil
	text, err := appendEncoded(spare[:0], v, !enc.keepsHTML)
	if err != nil {
		return err
	}
	text = append(text, '\n')
	output := text
	if enc.prefix != "" || enc.indent != "" {
		if err := checkSyntax(text); err != nil {
			return err
		}
		output = indented(text, enc.prefix, enc.indent)
	}
	_, err = enc.sink.Write(output)
	enc.buffer, enc.err = text, err
	return err
}
