package unicode

// A table is built from the Unicode Character Database when a program first mentions its variable.

type listing int

const (
	categories listing = iota
	scripts
	properties
)

// table gives the same pointer each time.
func table(source listing, name string) *RangeTable

func namesIn(source listing) []string

// otherCases makes a table of the runes outside members that fold to a rune inside.
func otherCases(members *RangeTable) *RangeTable

func tablesNamed(names []string, find func(string) *RangeTable) map[string]*RangeTable {
	tables := make(map[string]*RangeTable, len(names))
	for _, name := range names {
		tables[name] = find(name)
	}
	return tables
}

func foldedTables(find func(string) *RangeTable, names ...string) map[string]*RangeTable {
	return tablesNamed(names, func(name string) *RangeTable { return otherCases(find(name)) })
}
