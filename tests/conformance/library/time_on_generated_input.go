// run

package main

import (
	"fmt"
	. "library/sample"
	"slices"
	"time"
)

var locations = []*time.Location{
	time.UTC, time.FixedZone("", 0), time.FixedZone("", -3*3600), time.FixedZone("XYZ", 19800), time.FixedZone("", -3725),
	load("America/New_York"), load("Europe/London"), load("Australia/Lord_Howe"), load("Asia/Kolkata"),
}

func load(name string) *time.Location {
	location, err := time.LoadLocation(name)
	if err != nil {
		panic(err)
	}
	return location
}

// An instant in a zone with rules lies in the recent past, which new editions of the database leave alone.
func instant() time.Time {
	seconds, place := Between(9e8, 16e8), Of(locations...)
	if OneIn(5) {
		seconds, place = Between(-1e11, 3e11), Of(locations[:5]...)
	}
	return time.Unix(int64(seconds), int64(Of(0, 5e8, 120e3, Between(0, 1e9)))).In(place)
}

func duration() time.Duration {
	if OneIn(10) {
		return Of[time.Duration](0, 1<<63-1, -1<<63)
	}
	return Of(time.Duration(int64(Random.Uint64())>>Between(0, 63)), time.Duration(Between(-3, 50))*Of(time.Minute, time.Hour))
}

func layout() string {
	if OneIn(2) {
		return Of(time.Layout, time.ANSIC, time.UnixDate, time.RubyDate, time.RFC822, time.RFC822Z, time.RFC850, time.RFC1123,
			time.RFC1123Z, time.RFC3339, time.RFC3339, time.RFC3339Nano, time.Kitchen, time.StampMicro, time.DateTime, time.DateOnly)
	}
	return Text(7, "2006", "06", "01", "1", "Jan", "January", "Mon", "Monday", "2", "02", "_2", "002", "__2", "15", "3", "03", "4",
		"04", "5", "05", "PM", "pm", "MST", "-07", "-0700", "-07:00", "-07:00:00", "Z07", "Z070000", "Z07:00", ".000", ",99",
		".999999999", ".0000000000", " ", " ", " ", "  ", "-", "/", ":", "T", "_", "x", "é")
}

func damaged(text string) string {
	for OneIn(2) {
		text = Damage(text, "", "0", "1", "3", "9", "24", "60", " ", "-", "+", ":", ".", ",5", "Z", "UTC", "GMT+3", "EST", "é", `"`)
	}
	return text
}

func main() {
	time.Local = time.UTC
	Check("layouts", 600, func() {
		layout := layout()
		text := damaged(instant().Format(layout))
		Note(layout, text)
		Note(time.Parse(layout, text))
		if parsed, err := time.ParseInLocation(layout, text, Of(locations...)); err != nil {
			Note(*err.(*time.ParseError))
		} else if parsed.Year() > 1990 && parsed.Year() < 2022 {
			Note(parsed, parsed.Location())
		}
	})
	Check("calendar", 150, func() {
		t := instant()
		Note(t, t.YearDay(), t.Weekday(), t.IsDST(), t.UnixMilli(), t.UnixMicro(), t.UnixNano(), fmt.Sprintf("%#v", t))
		Note(t.ISOWeek())
		Note(t.ZoneBounds())
		Note(t.AddDate(Between(-2, 1), Between(-14, 14), Between(-40, 40)))
		Note(time.Date(Between(1995, 2020), time.Month(Of(-1, 3, 4, 10, 11, 14)), Between(-1, 32), Between(-1, 3), Between(-1, 61),
			Between(-1, 61), Between(-2e9, 2e9), Of(locations...)))
	})
	Check("arithmetic", 150, func() {
		t, u, d, unit := instant().UTC(), instant(), duration(), duration()
		Note(t.Add(d), t.Sub(u), t.Compare(u), t.Before(u), t.After(u), t.Equal(t.In(u.Location())), t.Truncate(d), t.Round(d))
		Note(d, d.Abs(), d.Round(unit), d.Truncate(unit), d.Hours(), d.Minutes(), d.Seconds(), d.Milliseconds())
	})
	Check("durations", 300, func() {
		text := Of(damaged(duration().String()), Text(5, "1", "0", "25", ".", "9223372036854775808", "-", "+", "h", "m", "s", "µs", "d"))
		Note(text)
		Note(time.ParseDuration(text))
	})
	Check("encodings", 100, func() {
		var back time.Time
		text, err := instant().MarshalJSON()
		Note(string(text), err, back.UnmarshalJSON([]byte(damaged(string(text)))), back)
		text, err = instant().MarshalText()
		Note(string(text), err, back.UnmarshalText([]byte(damaged(string(text)))), back)
		text, err = instant().MarshalBinary()
		corrupt := slices.Clone(text)
		corrupt[Random.IntN(len(corrupt))] = byte(Random.Uint32())
		data := Of(text, corrupt, corrupt, text[1:], text[:9], nil)
		Note(data, err, back.UnmarshalBinary(data), back, back.Unix(), back.Nanosecond())
	})
}
