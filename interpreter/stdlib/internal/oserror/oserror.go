// Package oserror holds the errors that io/fs exports and that syscall, which lies below it, compares with.
package oserror

import "errors"

var (
	Exist      = errors.New("file already exists")
	NotExist   = errors.New("file does not exist")
	Permission = errors.New("permission denied")
)
