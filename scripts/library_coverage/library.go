package main

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"log"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// library loads gomap's packages with Go's own type checker.
type library struct {
	folder    string
	positions *token.FileSet
	packages  map[string]*types.Package
	realGo    types.Importer
	faults    int
}

func newLibrary(folder string) *library {
	packages := map[string]*types.Package{"unsafe": types.Unsafe}
	return &library{folder: folder, positions: token.NewFileSet(), packages: packages, realGo: importer.Default()}
}

func (l *library) report(fault error) {
	log.Print(fault)
	l.faults++
}

func (l *library) files(path string) []string {
	names, err := filepath.Glob(filepath.Join(l.folder, path, "*.go"))
	must(err)
	return names
}

func (l *library) has(path string) bool { return path == "unsafe" || len(l.files(path)) > 0 }

func (l *library) Import(path string) (*types.Package, error) {
	if loaded, started := l.packages[path]; loaded != nil {
		return loaded, nil
	} else if started || !l.has(path) {
		return nil, fmt.Errorf("%s is missing or imports itself", path)
	}
	l.packages[path] = nil
	var files []*ast.File
	for _, name := range l.files(path) {
		file, err := parser.ParseFile(l.positions, name, nil, 0)
		must(err)
		files = append(files, file)
	}
	config := types.Config{Importer: l, Error: func(fault error) {
		if !strings.Contains(fault.Error(), "missing function body") { // Natives have none.
			l.report(fault)
		}
	}}
	l.packages[path], _ = config.Check(path, l.positions, files, nil)
	return l.packages[path], nil
}

// compare returns the names that the package lacks, and reports those that it declares differently from Go.
func (l *library) compare(path string, names map[string]bool) (missing []string) {
	ours, err := l.Import(path)
	must(err)
	theirs, err := l.realGo.Import(path)
	must(err)
	for _, name := range slices.Sorted(maps.Keys(names)) {
		if found := find(ours, name); found == nil {
			missing = append(missing, name)
		} else if got, want := describe(found), describe(find(theirs, name)); got != want {
			l.report(fmt.Errorf("%s.%s is %s, and in Go %s", path, name, got, want))
		}
	}
	for _, name := range ours.Scope().Names() {
		if token.IsExported(name) && !names[name] {
			l.report(fmt.Errorf("%s.%s is not in Go", path, name))
		}
	}
	return missing
}

func find(in *types.Package, name string) types.Object {
	name, member, isMember := strings.Cut(name, ".")
	object := in.Scope().Lookup(name)
	if object != nil && isMember {
		object, _, _ = types.LookupFieldOrMethod(object.Type(), true, in, member)
	}
	return object
}

// describe gives what a program can tell of a declaration, which leaves out the names of parameters.
func describe(object types.Object) string {
	switch object := object.(type) {
	case *types.Const:
		return describeType(object.Type()) + " = " + object.Val().ExactString()
	case *types.TypeName:
		if basic, isBasic := object.Type().Underlying().(*types.Basic); isBasic {
			return describeType(basic)
		}
		return fmt.Sprintf("%T", object.Type().Underlying())
	}
	return describeType(object.Type())
}

func describeType(described types.Type) string {
	switch described := types.Unalias(described).(type) {
	case *types.Basic:
		return types.Typ[described.Kind()].Name()
	case *types.Slice:
		return "[]" + describeType(described.Elem())
	case *types.TypeParam:
		return fmt.Sprint("$", described.Index())
	case *types.Signature:
		return fmt.Sprint("func", describeEach(described.Params()), describeEach(described.Results()), described.Variadic())
	default:
		return described.String()
	}
}

func describeEach(variables *types.Tuple) (descriptions []string) {
	for variable := range variables.Variables() {
		descriptions = append(descriptions, describeType(variable.Type()))
	}
	return descriptions
}
