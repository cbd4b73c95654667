package sample

import (
	"errors"
	"io"
)

var ErrBroken = errors.New("broken")

// A Source hands out its text in pieces of any size, empty ones too, and notes how much room each call offers.
type Source struct {
	Rest  string
	Final error
}

func NewSource(text string) *Source { return &Source{text, Of(io.EOF, io.EOF, io.EOF, ErrBroken)} }

func (s *Source) Read(into []byte) (int, error) {
	count := copy(into, s.Rest[:min(len(s.Rest), Of(0, 1, 2, 7, 100))])
	Note("offered", len(into))
	if s.Rest = s.Rest[count:]; s.Rest == "" && (count == 0 || OneIn(2)) {
		return count, s.Final
	}
	return count, nil
}

// A Sink notes every write, and fails once its room is used up.
type Sink struct{ Room int }

func NewSink() *Sink { return &Sink{Of(1000, 1000, Between(0, 60))} }

func (s *Sink) Write(data []byte) (int, error) {
	count := min(len(data), s.Room)
	Note("written", string(data))
	if s.Room -= count; count < len(data) {
		return count, ErrBroken
	}
	return count, nil
}
