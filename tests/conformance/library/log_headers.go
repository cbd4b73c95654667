// fails 1 "^log_headers.go:\d+: giving up after 3\n$"

// A logger's flags choose its header, which names the script's line however the logger was reached.
package main

import (
	"fmt"
	"io"
	"log"
	"os"
	"regexp"
	"strings"
)

type service struct{ *log.Logger }

type loud struct{}

func (loud) String() string {
	fmt.Println("formatted for nothing")
	return ""
}

func main() {
	digits := regexp.MustCompile(`\d`)
	for _, flags := range []int{0, log.LstdFlags, log.Ldate | log.LUTC, log.Lmicroseconds, log.Ltime | log.Lshortfile | log.Lmsgprefix} {
		var out strings.Builder
		logger := log.New(&out, "app: ", flags)
		logger.Print("a", 1, 2, "b")
		logger.Println("a", 1)
		logger.Printf("ends already\n")
		logger.Print()
		fmt.Print(digits.ReplaceAllString(out.String(), "9"))
	}

	logger := log.New(os.Stdout, "", log.Lshortfile)
	bound := logger.Printf
	bound("method value")
	var printer interface{ Print(...any) } = service{logger}
	printer.Print("embedded, through an interface")
	func() { logger.Output(2, "the caller's line") }()
	logger.Output(100, "above main")
	log.New(io.Discard, "", 0).Print(loud{})
	func() {
		defer func() { fmt.Printf("recovered %q\n", recover()) }()
		logger.Panicln("no", "way")
	}()

	defer fmt.Println("not run")
	log.SetFlags(log.Lshortfile)
	log.Fatalf("giving up after %d", 3)
}
