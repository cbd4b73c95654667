package errors

import "internal/abi"

type (
	wrapsOne   interface{ Unwrap() error }
	wrapsMany  interface{ Unwrap() []error }
	equivalent interface{ Is(target error) bool }
	converts   interface{ As(target any) bool }
)

func Unwrap(err error) error {
	if wrapper, ok := err.(wrapsOne); ok {
		return wrapper.Unwrap()
	}
	return nil
}

// search reports whether err or anything that it wraps matches, trying wrappers before their causes.
func search(err error, matches func(error) bool) bool {
	for ; err != nil; err = Unwrap(err) {
		if matches(err) {
			return true
		}
		if wrapper, ok := err.(wrapsMany); ok {
			for _, cause := range wrapper.Unwrap() {
				if search(cause, matches) {
					return true
				}
			}
		}
	}
	return false
}

func Is(err, target error) bool {
	if target == nil {
		return err == nil
	}
	canCompare := abi.Comparable(target)
	return search(err, func(candidate error) bool {
		if canCompare && candidate == target {
			return true
		}
		custom, ok := candidate.(equivalent)
		return ok && custom.Is(target)
	})
}

func As(err error, target any) bool {
	if err == nil {
		return false
	}
	if target == nil {
		panic("errors: target cannot be nil")
	}
	pointer := abi.ValueOf(target)
	if pointer.Type.Kind != abi.Pointer || pointer.Data == nil {
		panic("errors: target must be a non-nil pointer")
	}
	wanted := pointer.Type.Element
	if wanted.Kind != abi.Interface && !abi.Implements(wanted, abi.TypeFor[error]()) {
		panic("errors: *target must be interface or implement error")
	}
	return search(err, func(candidate error) bool {
		if value := abi.ValueOf(candidate); abi.Assignable(value.Type, wanted) {
			abi.Store(pointer.Data, abi.Assign(value, wanted))
			return true
		}
		custom, ok := candidate.(converts)
		return ok && custom.As(target)
	})
}

func AsType[E error](err error) (E, bool) {
	var found E
	ok := search(err, func(candidate error) bool {
		if exact, ok := candidate.(E); ok {
			found = exact
			return true
		}
		custom, ok := candidate.(converts)
		return ok && custom.As(&found)
	})
	if !ok {
		var zero E
		return zero, false
	}
	return found, true
}
