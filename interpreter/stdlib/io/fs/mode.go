package fs

import (
	"strconv"
	"time"
)

type FileMode uint32

const (
	ModeDir FileMode = 1 << 31 >> iota
	ModeAppend
	ModeExclusive
	ModeTemporary
	ModeSymlink
	ModeDevice
	ModeNamedPipe
	ModeSocket
	ModeSetuid
	ModeSetgid
	ModeCharDevice
	ModeSticky
	ModeIrregular

	ModePerm FileMode = 0o777
	ModeType          = ModeDir | ModeSymlink | ModeDevice | ModeNamedPipe | ModeSocket | ModeCharDevice | ModeIrregular
)

func (m FileMode) IsDir() bool     { return m&ModeDir != 0 }
func (m FileMode) IsRegular() bool { return m.Type() == 0 }
func (m FileMode) Perm() FileMode  { return m & ModePerm }
func (m FileMode) Type() FileMode  { return m & ModeType }

func (m FileMode) String() string {
	permissions := []byte("rwxrwxrwx")
	for index := range permissions {
		if m&(0o400>>index) == 0 {
			permissions[index] = '-'
		}
	}
	return m.kindLetters() + string(permissions)
}

func (m FileMode) kindLetters() (letters string) {
	for index, letter := range "dalTLDpSugct?" {
		if m&(ModeDir>>index) != 0 {
			letters += string(letter)
		}
	}
	if letters == "" {
		return "-"
	}
	return letters
}

func FormatDirEntry(dir DirEntry) string {
	return dir.Type().kindLetters() + " " + markDirectory(dir.Name(), dir.IsDir())
}

func FormatFileInfo(info FileInfo) string {
	return info.Mode().String() + " " + strconv.FormatInt(info.Size(), 10) + " " + info.ModTime().Format(time.DateTime) +
		" " + markDirectory(info.Name(), info.IsDir())
}

func markDirectory(name string, isDirectory bool) string {
	if isDirectory {
		return name + "/"
	}
	return name
}

type dirInfo struct{ info FileInfo }

func FileInfoToDirEntry(info FileInfo) DirEntry {
	if info != nil {
		return dirInfo{info}
	}
	return nil
}

func (d dirInfo) Name() string            { return d.info.Name() }
func (d dirInfo) IsDir() bool             { return d.info.IsDir() }
func (d dirInfo) Type() FileMode          { return d.info.Mode().Type() }
func (d dirInfo) Info() (FileInfo, error) { return d.info, nil }
func (d dirInfo) String() string          { return FormatDirEntry(d) }
