// Package path works on slash-separated paths as text, without looking at any file system.
package path

import "strings"

func IsAbs(path string) bool { return path != "" && path[0] == '/' }

func Split(path string) (dir, file string) {
	boundary := strings.LastIndexByte(path, '/') + 1
	return path[:boundary], path[boundary:]
}

func Dir(path string) string {
	dir, _ := Split(path)
	return Clean(dir)
}

func Base(path string) string {
	if path == "" {
		return "."
	}
	if _, file := Split(strings.TrimRight(path, "/")); file != "" {
		return file
	}
	return "/"
}

func Ext(path string) string {
	_, file := Split(path)
	if dot := strings.LastIndexByte(file, '.'); dot >= 0 {
		return file[dot:]
	}
	return ""
}

func Join(elem ...string) string {
	for index, element := range elem {
		if element != "" {
			return Clean(strings.Join(elem[index:], "/"))
		}
	}
	return ""
}

func Clean(path string) string {
	absolute := IsAbs(path)
	elements := strings.Split(path, "/")
	kept := elements[:0]
	for _, element := range elements {
		switch {
		case element == "" || element == ".":
		case element != "..":
			kept = append(kept, element)
		case len(kept) > 0 && kept[len(kept)-1] != "..":
			kept = kept[:len(kept)-1]
		case !absolute:
			kept = append(kept, element)
		}
	}
	switch {
	case absolute:
		return "/" + strings.Join(kept, "/")
	case len(kept) == 0:
		return "."
	}
	return strings.Join(kept, "/")
}
