package os

import (
	"internal/sched"
	"internal/stdio"
	"io"
	"syscall"
)

const (
	O_RDONLY int = 0x0
	O_WRONLY int = 0x1
	O_RDWR   int = 0x2
	O_CREATE int = 0x40
	O_EXCL   int = 0x80
	O_TRUNC  int = 0x200
	O_APPEND int = 0x400
	O_SYNC   int = 0x101000

	SEEK_SET int = io.SeekStart
	SEEK_CUR int = io.SeekCurrent
	SEEK_END int = io.SeekEnd

	DevNull = "/dev/null"
)

// A File is one pointer, as in Go, so that its copies are closed together.
type File struct{ *file }

type file struct {
	descriptor int // closedDescriptor once closed
	name       string
	appends    bool
	mayBlock   bool          // a pipe, a terminal or a socket
	turn       chan struct{} // of a pipe: held for the whole of a write, which may have to wait half-way
	unlisted   []DirEntry    // of a directory: read from the system, and not yet handed out
}

const closedDescriptor = -1

var (
	Stdin  = NewFile(0, "/dev/stdin")
	Stdout = watchedByFmt(&File{&file{descriptor: 1, name: "/dev/stdout", mayBlock: true}})
	Stderr = &File{&file{descriptor: 2, name: "/dev/stderr", mayBlock: true}}
)

// watchedByFmt makes fmt notice when the script replaces or closes Stdout. Going through an interface keeps Stdout out
// of its own initialisation.
func watchedByFmt(original *File) *File {
	var watcher interface{ replacement() stdio.Writer } = original.file
	stdio.Redirected = watcher.replacement
	return original
}

func (original *file) replacement() stdio.Writer {
	if Stdout != nil && Stdout.file == original && original.descriptor != closedDescriptor {
		return nil
	}
	return Stdout
}

func openPath(path string, flags int, mode uint32) (descriptor int, failure syscall.Errno)
func openPipe() (readEnd, writeEnd int, failure syscall.Errno)
func closeDescriptor(descriptor int) syscall.Errno
func mayBlock(descriptor int) bool

func NewFile(fd uintptr, name string) *File {
	if int(fd) < 0 {
		return nil
	}
	return &File{&file{descriptor: int(fd), name: name, mayBlock: mayBlock(int(fd))}}
}

func Open(name string) (*File, error)   { return OpenFile(name, O_RDONLY, 0) }
func Create(name string) (*File, error) { return OpenFile(name, O_RDWR|O_CREATE|O_TRUNC, 0o666) }

func OpenFile(name string, flag int, perm FileMode) (*File, error) {
	var descriptor int
	var failure syscall.Errno
	opening := startOpeningFIFO(name, flag)
	if opening >= 0 {
		sched.WaitReadable(opening)
		descriptor, failure = finishOpeningFIFO(opening)
	} else {
		descriptor, failure = openPath(name, flag, systemMode(perm))
	}
	if failure != 0 {
		return nil, pathError("open", name, failure)
	}
	f := NewFile(uintptr(descriptor), name)
	if f.appends = flag&O_APPEND != 0; opening >= 0 {
		f.turn = make(chan struct{}, 1)
	}
	return f, nil
}

// startOpeningFIFO gives a descriptor that turns readable once the other end is open too, or -1 for any other file.
func startOpeningFIFO(path string, flags int) (opening int)
func finishOpeningFIFO(opening int) (descriptor int, failure syscall.Errno)

func Pipe() (r *File, w *File, err error) {
	readEnd, writeEnd, failure := openPipe()
	if failure != 0 {
		return nil, nil, &SyscallError{"pipe2", failure}
	}
	r, w = NewFile(uintptr(readEnd), "|0"), NewFile(uintptr(writeEnd), "|1")
	w.turn = make(chan struct{}, 1)
	return r, w, nil
}

func (f *File) Name() string { return f.name }

func (f *File) Fd() uintptr {
	if f == nil {
		return ^uintptr(0)
	}
	return uintptr(f.descriptor)
}

// failed words what a native reported about this file. Every native fails on closedDescriptor.
func (f *File) failed(op string, failure syscall.Errno) error {
	switch {
	case f == nil:
		return ErrInvalid
	case failure != 0 && f.descriptor == closedDescriptor:
		return &PathError{Op: op, Path: f.name, Err: ErrClosed}
	}
	return pathError(op, f.name, failure)
}

func (f *File) number() int { return int(f.Fd()) }

func (f *File) Close() error {
	if f == nil || f.descriptor == closedDescriptor {
		return f.failed("close", syscall.EBADF)
	}
	descriptor := f.descriptor
	f.descriptor, f.unlisted = closedDescriptor, nil
	sched.ForgetDescriptor(descriptor)
	return pathError("close", f.name, closeDescriptor(descriptor))
}

func seek(descriptor int, offset int64, whence int) (int64, syscall.Errno)
func syncDescriptor(descriptor int) syscall.Errno
func truncateDescriptor(descriptor int, size int64) syscall.Errno
func chmodDescriptor(descriptor int, mode uint32) syscall.Errno
func chownDescriptor(descriptor, user, group int) syscall.Errno
func chdirDescriptor(descriptor int) syscall.Errno

func (f *File) Seek(offset int64, whence int) (ret int64, err error) {
	ret, failure := seek(f.number(), offset, whence)
	if failure == 0 {
		f.unlisted = nil
	}
	return ret, f.failed("seek", failure)
}

func (f *File) Sync() error  { return f.failed("sync", syncDescriptor(f.number())) }
func (f *File) Chdir() error { return f.failed("chdir", chdirDescriptor(f.number())) }

func (f *File) Truncate(size int64) error {
	return f.failed("truncate", truncateDescriptor(f.number(), size))
}

func (f *File) Chown(uid, gid int) error {
	return f.failed("chown", chownDescriptor(f.number(), uid, gid))
}

func (f *File) Chmod(mode FileMode) error {
	return f.failed("chmod", chmodDescriptor(f.number(), systemMode(mode)))
}
