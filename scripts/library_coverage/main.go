// Library_coverage type-checks gomap's standard library and compares what it exports with the api/ lists of the Go
// toolchain that runs it. It rewrites interpreter/stdlib/missing.txt and the table in docs/library.md, and fails if
// the library does not compile or exports something that differs from Go.
//
// Run it from the top of the repository:
//
//	go run scripts/library_coverage/*.go
package main

import (
	"fmt"
	"go/build"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	libraryFolder = "interpreter/stdlib"
	page          = "docs/library.md"
	tableHeading  = "| Package | Names | Of Go's | Missing |\n"
	longestList   = 30 // of names in a cell of the table
)

func main() {
	log.SetFlags(0)
	goAPI := readGoAPI(filepath.Join(build.Default.GOROOT, "api"))
	library := newLibrary(libraryFolder)

	gaps := "# What Go has and gomap lacks: a whole package, or a package and some of its names.\n" +
		"# Written by scripts/library_coverage.\n"
	table := tableHeading + "| --- | ---: | ---: | --- |\n"
	for _, path := range slices.Sorted(maps.Keys(goAPI)) {
		if !library.has(path) {
			gaps += path + "\n"
			continue
		}
		missing := library.compare(path, goAPI[path])
		if len(missing) > 0 {
			gaps += path + " " + strings.Join(missing, " ") + "\n"
		}
		total := len(goAPI[path])
		table += fmt.Sprintf("| `%s` | %d | %d | %s |\n", path, total-len(missing), total, summarize(missing))
	}

	must(os.WriteFile(filepath.Join(libraryFolder, "missing.txt"), []byte(gaps), 0o644))
	text, err := os.ReadFile(page)
	must(err)
	introduction, _, _ := strings.Cut(string(text), tableHeading)
	must(os.WriteFile(page, []byte(introduction+table), 0o644))
	if library.faults > 0 {
		log.Fatalf("%d faults in the library", library.faults)
	}
}

// summarize leaves out the members of types that are missing themselves.
func summarize(missing []string) string {
	var shown []string
	for _, name := range missing {
		if owner, _, isMember := strings.Cut(name, "."); !isMember || !slices.Contains(missing, owner) {
			shown = append(shown, name)
		}
	}
	if len(shown) > longestList {
		return "See [missing.txt](../" + libraryFolder + "/missing.txt)"
	}
	return strings.Join(shown, ", ")
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
