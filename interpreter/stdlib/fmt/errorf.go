package fmt

import "errors"

// The names of these types and their fields are Go's, because %T and %#v show them.
type (
	wrapError struct {
		msg string
		err error
	}
	wrapErrors struct {
		msg  string
		errs []error
	}
)

func (e *wrapError) Error() string    { return e.msg }
func (e *wrapError) Unwrap() error    { return e.err }
func (e *wrapErrors) Error() string   { return e.msg }
func (e *wrapErrors) Unwrap() []error { return e.errs }

func Errorf(format string, a ...any) (err error) {
	p := render(styleErrorf, format, a)
	wrapped := p.wrapped
	message := finishAsString(p)
	if len(wrapped) == 0 {
		return errors.New(message)
	}
	if len(wrapped) == 1 {
		cause, _ := a[wrapped[0]].(error)
		return &wrapError{message, cause}
	}
	return &wrapErrors{message, errorsAmong(a, wrapped)}
}

// errorsAmong gives the chosen operands that are errors, once each and in the order of the operands.
func errorsAmong(operands []any, indexes []int) (found []error) {
	chosen := make([]bool, len(operands))
	for _, index := range indexes {
		chosen[index] = true
	}
	for i, operand := range operands {
		if err, ok := operand.(error); ok && chosen[i] {
			found = append(found, err)
		}
	}
	return found
}
