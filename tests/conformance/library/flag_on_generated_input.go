// run

package main

import (
	"flag"
	"fmt"
	. "library/sample"
	"strings"
	"time"
)

type list []string

func (l *list) String() string { return strings.Join(*l, "+") }

func (l *list) Set(item string) error {
	*l = append(*l, item)
	return nil
}

func refuseEmpty(value string) error {
	if value == "" {
		return ErrBroken
	}
	return nil
}

func define(set *flag.FlagSet) {
	usage := func() string { return Text(3, "how much", " ", "`size`", "`", "\n") }
	set.Bool("v", OneIn(2), usage())
	set.Int("n", Of(0, 3), usage())
	set.Int64("big", Of[int64](0, -9), usage())
	set.Uint("u", Of[uint](0, 7), usage())
	set.Uint64("huge", 0, usage())
	set.Float64("ratio", Of(0, 1e21, 0.5), usage())
	set.String("name", Of("", "a\tb", "0"), usage())
	set.Duration("wait", Of(0, 90*time.Second), usage())
	set.Var(Of(new(list), &list{"x"}), "item", usage())
	set.Func("call", usage(), refuseEmpty)
	set.BoolFunc("on", usage(), refuseEmpty)
	set.TextVar(new(time.Time), "since", Of(time.Time{}, time.Unix(1e9, 0).UTC()), usage())
}

func value() string {
	return Of("", "1", "-1", "0x1f", "1_000", "2.5", "true", "F", "1m30s", "99999999999999999999", "1e999", "a=b", "2020-01-02T03:04:05Z")
}

func argument() string {
	if OneIn(4) {
		return Of(value(), value(), "-", "--", "-=", "---n")
	}
	name := Of("v", "v", "n", "big", "u", "huge", "ratio", "name", "wait", "item", "item", "call", "on", "since", Of("h", "help", "no"))
	return Of("-", "--") + name + Of("", "="+value())
}

func main() {
	Check("command lines", 100, func() {
		var printed strings.Builder
		set := flag.NewFlagSet(Of("", "tool"), Of(flag.ContinueOnError, flag.ContinueOnError, flag.PanicOnError))
		set.SetOutput(&printed)
		define(set)
		arguments := []string{argument(), argument(), argument(), argument()}[:Between(0, 4)]
		Note(arguments, set.Parse(arguments), set.Args(), set.NFlag(), set.Arg(1), printed.String())
		set.Visit(func(f *flag.Flag) { Note(f.Name, "given") })
		set.VisitAll(func(f *flag.Flag) { Note(fmt.Sprintf("%T", f.Value), f.Value.String(), f.DefValue) })
		Note(set.Set(Of("n", "wait", "other"), value()))
		set.Bool(Of("v", "-x", "a=b", "fresh"), false, "")
	})
}
