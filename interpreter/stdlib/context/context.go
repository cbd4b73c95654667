// Package context carries cancellation, deadlines and values down a tree of calls.
//
// Code in this package is never preempted (see internal/sched), so it takes no locks.
package context

import (
	"errors"
	"internal/abi"
	"time"
)

type Context interface {
	Deadline() (deadline time.Time, ok bool)
	Done() <-chan struct{}
	Err() error
	Value(key any) any
}

var Canceled = errors.New("context canceled")

var DeadlineExceeded error = deadlineExceededError{}

type deadlineExceededError struct{}

func (deadlineExceededError) Error() string   { return "context deadline exceeded" }
func (deadlineExceededError) Timeout() bool   { return true }
func (deadlineExceededError) Temporary() bool { return true }

// endless is embedded by the contexts that are never cancelled.
type endless struct{}

func (endless) Deadline() (deadline time.Time, ok bool) { return }
func (endless) Done() <-chan struct{}                   { return nil }
func (endless) Err() error                              { return nil }
func (endless) Value(any) any                           { return nil }

// The names of these types are Go's, since %T shows them.
type backgroundCtx struct{ endless }
type todoCtx struct{ endless }

func Background() Context { return backgroundCtx{} }
func TODO() Context       { return todoCtx{} }

func (backgroundCtx) String() string { return "context.Background" }
func (todoCtx) String() string       { return "context.TODO" }

type withoutCancelCtx struct {
	endless
	parent Context
}

func WithoutCancel(parent Context) Context {
	requireParent(parent)
	return withoutCancelCtx{parent: parent}
}

func (c withoutCancelCtx) Value(key any) any {
	if key == (nearestCancelCtx{}) {
		return nil
	}
	return c.parent.Value(key)
}

func (c withoutCancelCtx) String() string { return describe(c.parent) + ".WithoutCancel" }

type valueCtx struct {
	Context
	key, value any
}

func WithValue(parent Context, key, val any) Context {
	requireParent(parent)
	if key == nil {
		panic("nil key")
	}
	if !abi.Comparable(key) {
		panic("key is not comparable")
	}
	return &valueCtx{parent, key, val}
}

func (c *valueCtx) Value(key any) any {
	if key == c.key {
		return c.value
	}
	return c.Context.Value(key)
}

func (c *valueCtx) String() string {
	return describe(c.Context) + ".WithValue(" + describe(c.key) + ", " + describe(c.value) + ")"
}

func requireParent(parent Context) {
	if parent == nil {
		panic("cannot create context from nil parent")
	}
}

func describe(value any) string {
	switch value := value.(type) {
	case nil:
		return "<nil>"
	case string:
		return value
	case interface{ String() string }:
		return value.String()
	}
	return abi.TypeName(value)
}
