package time

import "strconv"

const (
	Layout      = "01/02 03:04:05PM '06 -0700"
	ANSIC       = "Mon Jan _2 15:04:05 2006"
	UnixDate    = "Mon Jan _2 15:04:05 MST 2006"
	RubyDate    = "Mon Jan 02 15:04:05 -0700 2006"
	RFC822      = "02 Jan 06 15:04 MST"
	RFC822Z     = "02 Jan 06 15:04 -0700"
	RFC850      = "Monday, 02-Jan-06 15:04:05 MST"
	RFC1123     = "Mon, 02 Jan 2006 15:04:05 MST"
	RFC1123Z    = "Mon, 02 Jan 2006 15:04:05 -0700"
	RFC3339     = "2006-01-02T15:04:05Z07:00"
	RFC3339Nano = "2006-01-02T15:04:05.999999999Z07:00"
	Kitchen     = "3:04PM"
	Stamp       = "Jan _2 15:04:05"
	StampMilli  = Stamp + ".000"
	StampMicro  = Stamp + ".000000"
	StampNano   = Stamp + ".000000000"
	DateOnly    = "2006-01-02"
	TimeOnly    = "15:04:05"
	DateTime    = DateOnly + " " + TimeOnly
)

func format(layout string, instant, nanoseconds int64, in zone) string

func (t Time) Format(layout string) string {
	return format(layout, t.Unix(), t.nanoseconds(), t.zone())
}

func (t Time) AppendFormat(b []byte, layout string) []byte { return append(b, t.Format(layout)...) }

func (t Time) String() string {
	text := t.Format(DateTime + ".999999999 -0700 MST")
	if !t.hasReading() {
		return text
	}
	sign, size := "+", uint64(t.ext)
	if t.ext < 0 {
		sign, size = "-", -size
	}
	return text + " m=" + sign + decimal(size/billion, 1) + "." + decimal(billion+size%billion, 1)[1:]
}

func (t Time) GoString() string {
	year, month, day := t.Date()
	text := "time.Date(" + strconv.Itoa(year) + ", time." + month.String()
	for _, field := range [...]int{day, t.Hour(), t.Minute(), t.Second(), t.Nanosecond()} {
		text += ", " + strconv.Itoa(field)
	}
	switch t.Location() {
	case UTC:
		return text + ", time.UTC)"
	case Local:
		return text + ", time.Local)"
	}
	return text + ", time.Location(" + quote(t.loc.name) + "))"
}

// quote escapes byte by byte, unlike strconv.Quote.
func quote(text string) string {
	const hex = "0123456789abcdef"
	quoted := []byte{'"'}
	for _, c := range []byte(text) {
		switch {
		case c < ' ' || c > 0x7f:
			quoted = append(quoted, '\\', 'x', hex[c>>4], hex[c&0xf])
		case c == '"' || c == '\\':
			quoted = append(quoted, '\\', c)
		default:
			quoted = append(quoted, c)
		}
	}
	return string(quoted) + `"`
}
