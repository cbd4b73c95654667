package time

import (
	"errors"
	"internal/bigendian"
)

func (t Time) AppendText(b []byte) ([]byte, error) { return t.appendRFC3339(b, "", "AppendText") }
func (t Time) MarshalText() ([]byte, error)        { return t.appendRFC3339(nil, "", "MarshalText") }
func (t Time) MarshalJSON() ([]byte, error)        { return t.appendRFC3339(nil, `"`, "MarshalJSON") }

func (t Time) appendRFC3339(b []byte, quotes, method string) ([]byte, error) {
	if year := t.Year(); year < 0 || year > 9999 {
		return nil, errors.New("Time." + method + ": year outside of range [0,9999]")
	}
	if t.zone().offset/secondsPerDay != 0 {
		return nil, errors.New("Time." + method + ": timezone hour outside of range [0,23]")
	}
	return append(b, quotes+t.Format(RFC3339Nano)+quotes...), nil
}

func (t *Time) UnmarshalText(data []byte) (err error) {
	*t, err = Parse(RFC3339, string(data))
	return err
}

func (t *Time) UnmarshalJSON(data []byte) error {
	if last := len(data) - 1; last > 0 && data[0] == '"' && data[last] == '"' {
		return t.UnmarshalText(data[1:last])
	}
	if string(data) != "null" {
		return errors.New("Time.UnmarshalJSON: input is not a JSON string")
	}
	return nil
}

// The binary form is a version, seconds since the year 1, nanoseconds and the offset's minutes, all big-endian.
// The second version adds a byte for the offset's seconds.
const (
	binarySize = 1 + 8 + 4 + 2
	utcMinutes = -1
)

func (t Time) AppendBinary(b []byte) ([]byte, error) {
	offset := t.zone().offset
	minutes, version := offset/60, byte(1)
	if t.Location() == UTC {
		minutes = utcMinutes
	} else if minutes == utcMinutes || minutes != int(int16(minutes)) {
		return b, errors.New("Time.MarshalBinary: unexpected zone offset")
	}
	if offset%60 != 0 {
		version = 2
	}
	b = bigendian.Append(append(b, version), uint64(t.seconds()), 8)
	b = bigendian.Append(b, uint64(t.nanoseconds()), 4)
	b = bigendian.Append(b, uint64(minutes), 2)
	return bigendian.Append(b, uint64(offset%60), int(version)-1), nil
}

func (t Time) MarshalBinary() ([]byte, error) { return t.AppendBinary(nil) }

func (t *Time) UnmarshalBinary(data []byte) error {
	switch {
	case len(data) == 0:
		return errors.New("Time.UnmarshalBinary: no data")
	case data[0] != 1 && data[0] != 2:
		return errors.New("Time.UnmarshalBinary: unsupported version")
	case len(data) != binarySize+int(data[0])-1:
		return errors.New("Time.UnmarshalBinary: invalid length")
	}
	field := func(start, end int) uint64 { return bigendian.Read(string(data[start:end])) }
	// Corrupt nanoseconds that are negative spill into the packed seconds, as they do in Go.
	spilled := Time{wall: uint64(int32(field(9, 13))), ext: int64(field(1, 9))}
	if *t = spilled; spilled.hasReading() {
		*t = Time{wall: uint64(spilled.nanoseconds()), ext: spilled.seconds()}
	}
	if offset := int(int16(field(13, 15)))*60 + int(field(15, len(data))); offset != utcMinutes*60 {
		if t.loc = Local; t.zone().offset != offset {
			t.loc = FixedZone("", offset)
		}
	}
	return nil
}

func (t Time) GobEncode() ([]byte, error)   { return t.MarshalBinary() }
func (t *Time) GobDecode(data []byte) error { return t.UnmarshalBinary(data) }
