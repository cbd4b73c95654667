// fails 2 "^invalid value .soon. for flag -wait: parse error\nusage: tool\n  -wait duration\n    \thow long \(default 1m0s\)\n$"

// The program's own flags call the Usage that the script has set, and end it with status 2.
package main

import (
	"flag"
	"fmt"
	"os"
	"time"
)

var wait = flag.Duration("wait", time.Minute, "how long")

func main() {
	flag.Usage = func() {
		fmt.Fprintln(flag.CommandLine.Output(), "usage: tool")
		flag.PrintDefaults()
	}
	os.Args = []string{"tool", "--wait", "90s", "file", "-wait=1s"}
	flag.Parse()
	fmt.Println(*wait, flag.Args(), flag.NFlag(), flag.Parsed())

	os.Args = []string{"tool", "-wait=soon"}
	flag.Parse()
}
