package os

import (
	"errors"
	"internal/sched"
	"internal/text"
	"io"
	"syscall"
	"unsafe"
)

// As in Go, the race detector takes every write to a file to happen before every later read of one.
var transfers byte

// These fail with EAGAIN instead of blocking, which would stop every goroutine.
func read(descriptor int, into []byte, mayBlock bool) (int, syscall.Errno)
func write(descriptor int, data string) (int, syscall.Errno)

func readAt(descriptor int, into []byte, offset int64) (int, syscall.Errno)
func writeAt(descriptor int, data []byte, offset int64) (int, syscall.Errno)

func (f *File) Read(b []byte) (n int, err error) {
	if f == nil {
		return 0, ErrInvalid
	}
	n, failure := read(f.descriptor, b, f.mayBlock)
	for failure == syscall.EAGAIN {
		sched.WaitReadable(f.descriptor)
		n, failure = read(f.descriptor, b, true)
	}
	sched.Acquire(unsafe.Pointer(&transfers))
	switch {
	case failure != 0:
		return 0, f.failed("read", failure)
	case n == 0 && len(b) > 0:
		return 0, io.EOF
	}
	return n, nil
}

func (f *File) Write(b []byte) (n int, err error) { return f.WriteString(text.View(b)) }

func (f *File) WriteString(s string) (n int, err error) {
	if f == nil {
		return 0, ErrInvalid
	}
	sched.Release(unsafe.Pointer(&transfers))
	if f.turn != nil {
		f.turn <- struct{}{}
	}
	n, failure := write(f.descriptor, s)
	for count := 0; failure == syscall.EAGAIN; n += count {
		sched.WaitWritable(f.descriptor)
		count, failure = write(f.descriptor, s[n:])
	}
	if f.turn != nil {
		<-f.turn
	}
	if failure != 0 {
		return n, f.failed("write", failure)
	}
	return n, nil
}

func (f *File) ReadAt(b []byte, off int64) (n int, err error) {
	if f != nil && off < 0 {
		return 0, &PathError{Op: "readat", Path: f.name, Err: errors.New("negative offset")}
	}
	n, failure := readAt(f.number(), b, off)
	if err = f.failed("read", failure); err == nil && n < len(b) {
		err = io.EOF
	}
	return n, err
}

func (f *File) WriteAt(b []byte, off int64) (n int, err error) {
	switch {
	case f == nil:
	case f.appends:
		return 0, errors.New("os: invalid use of WriteAt on file opened with O_APPEND")
	case off < 0:
		return 0, &PathError{Op: "writeat", Path: f.name, Err: errors.New("negative offset")}
	}
	n, failure := writeAt(f.number(), b, off)
	return n, f.failed("write", failure)
}

// copyInKernel copies nothing, and does not fail, between files that the kernel cannot copy between.
func copyInKernel(to, from int) (int64, syscall.Errno)

// The wrappers hide these two methods from io.Copy, which would call them again.

func (f *File) ReadFrom(r io.Reader) (n int64, err error) { return io.Copy(struct{ io.Writer }{f}, r) }

func (f *File) WriteTo(w io.Writer) (n int64, err error) {
	if target, ok := w.(*File); ok {
		if n, failure := copyInKernel(target.number(), f.number()); failure != 0 {
			return n, &PathError{Op: "write", Path: target.name, Err: &SyscallError{"copy_file_range", failure}}
		} else if n > 0 {
			return n, nil
		}
	}
	return io.Copy(w, struct{ io.Reader }{f})
}

func ReadFile(name string) ([]byte, error) {
	f, err := Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	var status syscall.Stat_t
	statDescriptor(f.descriptor, &status)
	// The room beyond the expected size lets the last read find the end without growing.
	data := make([]byte, 0, status.Size+512)
	for {
		count, err := f.Read(data[len(data):cap(data)])
		if data = data[:len(data)+count]; err == io.EOF {
			return data, nil
		} else if err != nil {
			return data, err
		}
		if len(data) == cap(data) {
			data = text.Reallocate(data, 2*len(data))
		}
	}
}

func WriteFile(name string, data []byte, perm FileMode) error {
	f, err := OpenFile(name, O_WRONLY|O_CREATE|O_TRUNC, perm)
	if err != nil {
		return err
	}
	if _, err = f.Write(data); err != nil {
		f.Close()
		return err
	}
	return f.Close()
}
