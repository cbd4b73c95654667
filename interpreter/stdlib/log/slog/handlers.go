package slog

import (
	"context"
	"errors"
	"io"
	"slices"
	"sync"
)

type Handler interface {
	Enabled(context.Context, Level) bool
	Handle(context.Context, Record) error
	WithAttrs(attrs []Attr) Handler
	WithGroup(name string) Handler
}

type HandlerOptions struct {
	AddSource   bool
	Level       Leveler
	ReplaceAttr func(groups []string, a Attr) Attr
}

const (
	TimeKey    = "time"
	LevelKey   = "level"
	MessageKey = "msg"
	SourceKey  = "source"
)

// An output is shared by a handler and all that are derived from it.
type output struct {
	writing sync.Mutex
	writer  io.Writer
	options HandlerOptions
}

type lineHandler struct {
	*output
	scope scope
}

func newLineHandler(w io.Writer, options *HandlerOptions, json bool) lineHandler {
	out := &output{writer: w}
	if options != nil {
		out.options = *options
	}
	if out.options.Level == nil {
		out.options.Level = LevelInfo
	}
	return lineHandler{out, scope{json: json, replace: out.options.ReplaceAttr}}
}

func (h *lineHandler) enabled(level Level) bool { return level >= h.options.Level.Level() }

func (h *lineHandler) handle(r Record) error {
	head := scope{json: h.scope.json}
	if replace := h.scope.replace; replace != nil {
		// The parts of the source count as built in too, so they are in no group.
		head.replace = func(_ []string, a Attr) Attr { return replace(nil, a) }
	}
	if !r.Time.IsZero() {
		head.add(Time(TimeKey, r.Time))
	}
	head.add(Any(LevelKey, r.Level))
	if h.options.AddSource {
		source := r.Source()
		if source == nil {
			source = new(Source)
		}
		head.add(Any(SourceKey, source))
	}
	head.add(String(MessageKey, r.Message))
	line := head.lineWith(h.scope.withAttrs(r.attrs))
	h.writing.Lock()
	defer h.writing.Unlock()
	_, err := h.writer.Write(line)
	return err
}

type TextHandler struct{ lines lineHandler }

func NewTextHandler(w io.Writer, opts *HandlerOptions) *TextHandler {
	return &TextHandler{newLineHandler(w, opts, false)}
}

func (h *TextHandler) Enabled(_ context.Context, level Level) bool { return h.lines.enabled(level) }
func (h *TextHandler) Handle(_ context.Context, r Record) error    { return h.lines.handle(r) }

func (h *TextHandler) WithAttrs(attrs []Attr) Handler {
	return &TextHandler{lineHandler{h.lines.output, h.lines.scope.withAttrs(attrs)}}
}

func (h *TextHandler) WithGroup(name string) Handler {
	return &TextHandler{lineHandler{h.lines.output, h.lines.scope.withGroup(name)}}
}

type JSONHandler struct{ lines lineHandler }

func NewJSONHandler(w io.Writer, opts *HandlerOptions) *JSONHandler {
	return &JSONHandler{newLineHandler(w, opts, true)}
}

func (h *JSONHandler) Enabled(_ context.Context, level Level) bool { return h.lines.enabled(level) }
func (h *JSONHandler) Handle(_ context.Context, r Record) error    { return h.lines.handle(r) }

func (h *JSONHandler) WithAttrs(attrs []Attr) Handler {
	return &JSONHandler{lineHandler{h.lines.output, h.lines.scope.withAttrs(attrs)}}
}

func (h *JSONHandler) WithGroup(name string) Handler {
	return &JSONHandler{lineHandler{h.lines.output, h.lines.scope.withGroup(name)}}
}

var DiscardHandler Handler = discardHandler{}

type discardHandler struct{}

func (discardHandler) Enabled(context.Context, Level) bool  { return false }
func (discardHandler) Handle(context.Context, Record) error { return nil }
func (h discardHandler) WithAttrs([]Attr) Handler           { return h }
func (h discardHandler) WithGroup(string) Handler           { return h }

type MultiHandler struct{ handlers []Handler }

func NewMultiHandler(handlers ...Handler) *MultiHandler { return &MultiHandler{slices.Clone(handlers)} }

func (h *MultiHandler) Enabled(ctx context.Context, l Level) bool {
	return slices.ContainsFunc(h.handlers, func(each Handler) bool { return each.Enabled(ctx, l) })
}

func (h *MultiHandler) Handle(ctx context.Context, r Record) error {
	var failures []error
	for _, each := range h.handlers {
		if each.Enabled(ctx, r.Level) {
			failures = append(failures, each.Handle(ctx, r))
		}
	}
	return errors.Join(failures...)
}

func (h *MultiHandler) WithAttrs(attrs []Attr) Handler {
	return h.derive(func(each Handler) Handler { return each.WithAttrs(attrs) })
}

func (h *MultiHandler) WithGroup(name string) Handler {
	return h.derive(func(each Handler) Handler { return each.WithGroup(name) })
}

func (h *MultiHandler) derive(change func(Handler) Handler) Handler {
	derived := new(MultiHandler)
	for _, each := range h.handlers {
		derived.handlers = append(derived.handlers, change(each))
	}
	return derived
}
