// Package errors makes errors and searches the trees that wrapping builds from them.
package errors

var ErrUnsupported = New("unsupported operation")

// The names of the error types and their fields are Go's, because %T and %#v show them.
type errorString struct {
	s string
}

func New(text string) error { return &errorString{text} }

func (e *errorString) Error() string { return e.s }

type joinError struct {
	errs []error
}

func Join(errs ...error) error {
	var present []error
	for _, err := range errs {
		if err != nil {
			present = append(present, err)
		}
	}
	if present == nil {
		return nil
	}
	return &joinError{present[:len(present):len(present)]}
}

func (e *joinError) Error() string {
	var lines []byte
	for _, err := range e.errs {
		lines = append(append(lines, err.Error()...), '\n')
	}
	return string(lines[:len(lines)-1])
}

func (e *joinError) Unwrap() []error { return e.errs }
