package json

import "bytes"

// validate gives an error without a message if the text is valid.
func validate(text []byte) SyntaxError

func compacted(valid []byte) []byte
func indented(valid []byte, prefix, indent string) []byte
func htmlEscaped(text []byte) []byte

func Valid(data []byte) bool { return validate(data).msg == "" }

func checkSyntax(text []byte) error {
	if fault := validate(text); fault.msg != "" {
		return &SyntaxError{fault.msg, fault.Offset}
	}
	return nil
}

// checkFragment is for text that is to be compacted, in which Go gives no offset.
func checkFragment(text []byte) error {
	if fault := validate(text); fault.msg != "" {
		return &SyntaxError{msg: fault.msg}
	}
	return nil
}

func Compact(dst *bytes.Buffer, src []byte) error {
	err := checkFragment(src)
	if err == nil {
		dst.Write(compacted(src))
	}
	return err
}

func Indent(dst *bytes.Buffer, src []byte, prefix, indent string) error {
	err := checkSyntax(src)
	if err == nil {
		dst.Write(indented(src, prefix, indent))
	}
	return err
}

func HTMLEscape(dst *bytes.Buffer, src []byte) { dst.Write(htmlEscaped(src)) }
