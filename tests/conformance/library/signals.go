// run

package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
)

func raise(number syscall.Signal) {
	if err := syscall.Kill(syscall.Getpid(), number); err != nil {
		panic(err)
	}
}

func main() {
	first, second := make(chan os.Signal, 1), make(chan os.Signal, 1)
	signal.Notify(first, os.Interrupt, syscall.SIGUSR1)
	signal.Notify(second, syscall.SIGUSR1, syscall.SIGWINCH)
	raise(syscall.SIGINT)
	fmt.Println(<-first, len(second))
	raise(syscall.SIGUSR1)
	fmt.Println(<-first, <-second)
	signal.Stop(first)
	raise(syscall.SIGUSR1)
	fmt.Println(<-second, len(first))

	// A signal also gets through to a program that never waits.
	raise(syscall.SIGWINCH)
	for len(second) == 0 {
	}
	fmt.Println(<-second)

	signal.Ignore(syscall.SIGHUP)
	raise(syscall.SIGHUP)
	fmt.Println(signal.Ignored(syscall.SIGHUP), signal.Ignored(syscall.SIGUSR1))

	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	raise(syscall.SIGTERM)
	<-ctx.Done()
	fmt.Println(ctx.Err(), context.Cause(ctx))
}
