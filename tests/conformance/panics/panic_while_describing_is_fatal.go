// fails 2 "fatal error: panic while printing panic value: again"
// The Error method of an unrecovered value runs before the report.

package main

type bad struct{}

func (bad) Error() string { panic("again") }

func main() { panic(bad{}) }
