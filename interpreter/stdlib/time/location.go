package time

import (
	"errors"
	"strings"
	"syscall"
	"unsafe"
)

// A zone is what a location calls its time for a while. zones.cpp has the same fields.
type zone struct {
	name   string
	offset int // seconds east of UTC
	isDST  bool
}

// A Location follows rules from the system's database or, if it has none, stays in one zone.
type Location struct {
	name   string
	rules  unsafe.Pointer
	offset int
}

var (
	utc   = Location{name: "UTC"}
	local Location // filled in when first needed

	UTC   *Location = &utc
	Local *Location = &local
)

// These take and give Unix times.
func loadRules(name string) (rules unsafe.Pointer, failure syscall.Errno)
func zoneAt(rules unsafe.Pointer, instant int64) zone
func lastChange(rules unsafe.Pointer, instant int64) (change int64, found bool) // at or before
func nextChange(rules unsafe.Pointer, instant int64) (change int64, found bool)

func (l *Location) resolved() *Location {
	if l == nil {
		return &utc
	}
	if l == &local && l.name == "" {
		local = systemLocation()
	}
	return l
}

func systemLocation() Location {
	const systemFile = "/etc/localtime"
	source, set := syscall.Getenv("TZ")
	if source = strings.TrimPrefix(source, ":"); !set {
		source = systemFile
	}
	rules, _ := loadRules(source)
	switch {
	case rules == nil:
		return utc
	case source == systemFile:
		return Location{name: "Local", rules: rules}
	}
	return Location{name: source, rules: rules}
}

func LoadLocation(name string) (*Location, error) {
	switch {
	case name == "" || name == "UTC":
		return UTC, nil
	case name == "Local":
		return Local, nil
	case name[0] == '/' || name[0] == '\\' || strings.Contains(name, ".."):
		return nil, errors.New("time: invalid location name")
	}
	rules, failure := loadRules(name)
	switch {
	case rules != nil:
		return &Location{name: name, rules: rules}, nil
	case failure == syscall.ENOENT:
		return nil, errors.New("unknown time zone " + name)
	case failure == 0:
		return nil, errors.New("malformed time zone information")
	}
	return nil, failure
}

// Nameless zones of whole hours are shared, as in Go, so that equal texts parse to times that are ==.
const westmostHour, eastmostHour = -12, 14

var wholeHours [eastmostHour - westmostHour + 1]Location

func FixedZone(name string, offset int) *Location {
	hour := offset / 3600
	if name != "" || offset%3600 != 0 || hour < westmostHour || hour > eastmostHour {
		return &Location{name: name, offset: offset}
	}
	shared := &wholeHours[hour-westmostHour]
	shared.offset = offset
	return shared
}

func (l *Location) String() string { return l.resolved().name }

func (l *Location) zoneAt(instant int64) zone {
	if l = l.resolved(); l.rules == nil {
		return zone{name: l.name, offset: l.offset}
	}
	return zoneAt(l.rules, instant)
}

// zoneShowing chooses as Go does for a time that clocks skip or show twice.
func (l *Location) zoneShowing(c civil) zone {
	return l.zoneAt(int64(c) - int64(l.zoneAt(int64(c)).offset))
}

// offsetNamed prefers a zone of that name that could show c, and settles for the earliest.
func (l *Location) offsetNamed(name string, c civil) (offset int, found bool) {
	for _, instant := range [...]int64{int64(c) - secondsPerDay, int64(c) + secondsPerDay} {
		if near := l.zoneAt(instant); near.name == name && l.zoneAt(int64(c)-int64(near.offset)) == near {
			return near.offset, true
		}
	}
	const beforeAnyChange, year2040 = -1 << 40, 2_208_988_800
	rules := l.resolved().rules
	for instant, more := int64(beforeAnyChange), rules != nil; more && instant < year2040; {
		if then := zoneAt(rules, instant); then.name == name {
			return then.offset, true
		}
		instant, more = nextChange(rules, instant)
	}
	return 0, false
}

func (t Time) zone() zone  { return t.loc.zoneAt(t.Unix()) }
func (t Time) IsDST() bool { return t.zone().isDST }

func (t Time) Location() *Location {
	if t.loc == nil {
		return UTC
	}
	return t.loc
}

func (t Time) Zone() (name string, offset int) {
	current := t.zone()
	return current.name, current.offset
}

func (t Time) ZoneBounds() (start, end Time) {
	if rules := t.loc.resolved().rules; rules != nil {
		if change, found := lastChange(rules, t.Unix()); found {
			start = fromUnix(change, 0, t.loc)
		}
		if change, found := nextChange(rules, t.Unix()); found {
			end = fromUnix(change, 0, t.loc)
		}
	}
	return start, end
}
