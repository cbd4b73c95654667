// run

package main

import (
	"errors"
	"fmt"
	"io"
	. "library/sample"
)

type (
	Code     int
	List     []string // not comparable
	Timeout  struct{ cause error }
	Disguise struct{}
)

func (c Code) Error() string     { return fmt.Sprint("code ", int(c)) }
func (l List) Error() string     { return fmt.Sprint([]string(l)) }
func (t *Timeout) Error() string { return fmt.Sprint("timeout: ", t.cause) }
func (t *Timeout) Unwrap() error { return t.cause }
func (t *Timeout) Expired() bool { return true }

func (Disguise) Error() string        { return "disguise" }
func (Disguise) Is(target error) bool { return target == io.EOF }

func (Disguise) As(target any) bool {
	code, ok := target.(*Code)
	if ok {
		*code = 99
	}
	return ok
}

func leaf() error {
	return Of[error](nil, io.EOF, errors.ErrUnsupported, errors.New("EOF"), Code(1), Code(2), List{"l"}, Disguise{})
}

func tree(depth int) error {
	if depth == 0 {
		return leaf()
	}
	left, right := tree(depth-1), tree(depth-1)
	return Of[error](left, &Timeout{left}, fmt.Errorf("(%w)", left), fmt.Errorf("%[2]w and %[1]w", left, right),
		errors.Join(left), errors.Join(left, right))
}

func main() {
	Check("trees", 300, func() {
		var (
			code     Code
			list     List
			expiring interface{ Expired() bool }
		)
		err := tree(Between(0, 3))
		Note(fmt.Sprintf("%T", err), err, errors.Unwrap(err), errors.Is(err, leaf()), errors.Is(err, err))
		Note(errors.As(err, &code), errors.As(err, &list), errors.As(err, &expiring))
		Note(code, list, expiring)
		Note(errors.AsType[*Timeout](err))
		Note(errors.AsType[Code](err))
	})
	Check("targets", 20, func() { Note(errors.As(leaf(), Of[any](nil, Code(1), (*Code)(nil), new(int), new(any)))) })
}
