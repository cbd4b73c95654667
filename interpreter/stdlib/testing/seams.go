//go:build gosource

//gomap:take *

// Package testing is Go's own. This file has what Go leaves to its linker and to the main function that it generates.
package testing

import (
	"fmt"
	"internal/race"
	"os"
	"path/filepath"
	"runtime"
	"sync"
)

func markAsTestBinary() { testBinary = "1" }

func exitCodeOf(m *M) int { return m.exitCode }

// before is Go's, without the profiles. Merely mentioning runtime.MemProfileRate would start one, and slow every test.
func (m *M) before() {
	m.deps.SetPanicOnExit0(*panicOnExit0)
	if !*artifacts {
		return
	}
	var err error
	if artifactDir, err = filepath.Abs(toOutputDir("_artifacts")); err == nil {
		err = os.MkdirAll(artifactDir, 0o777)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "testing:", err)
		os.Exit(2)
	}
}

// A labelPrinter adds a line to the "key: value" labels that stand before the first benchmark's result.
type labelPrinter struct {
	once sync.Once
}

func (p *labelPrinter) Do(printLabels func()) {
	p.once.Do(func() {
		printLabels()
		// Without -bench this is a call of Benchmark, which prints nothing.
		if matchBenchmarks != nil && *matchBenchmarks != "" {
			fmt.Println("note: times and allocations are gomap's, not compiled Go's")
		}
	})
}

var labelsOnce labelPrinter

// A runningSet holds the tests that are running, and hears of each as it starts or resumes.
type runningSet struct {
	sync.Map
}

// Store lets other parallel tests resume first, when looking for races. On one thread a short test would otherwise end
// before the next began. This package's own locks would then order the two, and hide any race between them.
func (s *runningSet) Store(name, start any) {
	s.Map.Store(name, start)
	if race.Watching() {
		runtime.Gosched()
	}
}

var running runningSet
