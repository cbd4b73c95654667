// run

package main

import (
	"io/fs"
	. "library/sample"
	"path"
	"path/filepath"
)

func name() string { return Text(7, "/", "/", "/", ".", "..", "a", "b", "x.go", "é", ":") }

func main() {
	Check("names", 300, func() {
		p := name()
		Note(p, path.Clean(p), path.Base(p), path.Dir(p), path.Ext(p), path.IsAbs(p), path.Join(name(), p, name()))
		Note(path.Split(p))
		Note(filepath.IsLocal(p), fs.ValidPath(p), filepath.SplitList(p), filepath.Join(p, name()))
		Note(filepath.Localize(p))
		Note(filepath.Rel(p, Of("", p)+name()))
	})
	Check("patterns", 600, func() {
		pattern := Text(5, "*", "*", "?", "a", "b", "/", "é", "[a-c]", "[^a]", "[", "]", "-", "^", `\`, "\xff")
		subject := Text(4, "a", "a", "b", "/", "é", "-", "]", "\xff")
		Note(pattern, subject)
		Note(path.Match(pattern, subject))
		Note(filepath.Match(pattern, subject))
	})
	Check("modes", 50, func() {
		mode := fs.FileMode(Random.Uint32() & Random.Uint32())
		Note(mode, mode.Type(), mode.Perm(), mode.IsDir(), mode.IsRegular())
	})
}
