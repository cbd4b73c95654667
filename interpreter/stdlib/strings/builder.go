package strings

import (
	"internal/text"
	"unicode/utf8"
)

type Builder struct {
	// Strings handed out share bytes, so a copy that wrote on would change them. The first write claims the builder.
	owner *Builder
	bytes []byte
}

func (b *Builder) claim() {
	if b.owner != nil {
		panic("strings: illegal use of non-zero Builder copied by value")
	}
	b.owner = b
}

func (b *Builder) String() string { return text.View(b.bytes) }
func (b *Builder) Len() int       { return len(b.bytes) }
func (b *Builder) Cap() int       { return cap(b.bytes) }
func (b *Builder) Reset()         { *b = Builder{} }

func (b *Builder) Grow(n int) {
	b.WriteString("")
	if n < 0 {
		panic("strings.Builder.Grow: negative count")
	}
	if n > cap(b.bytes)-len(b.bytes) {
		b.bytes = text.Reallocate(b.bytes, 2*cap(b.bytes)+n)
	}
}

func (b *Builder) Write(p []byte) (int, error) { return b.WriteString(text.View(p)) }

func (b *Builder) WriteString(s string) (int, error) {
	if b.owner != b {
		b.claim()
	}
	b.bytes = append(b.bytes, s...)
	return len(s), nil
}

func (b *Builder) WriteByte(c byte) error {
	if b.owner != b {
		b.claim()
	}
	b.bytes = append(b.bytes, c)
	return nil
}

func (b *Builder) WriteRune(r rune) (int, error) {
	if uint32(r) < utf8.RuneSelf {
		return 1, b.WriteByte(byte(r))
	}
	if b.owner != b {
		b.claim()
	}
	before := len(b.bytes)
	b.bytes = utf8.AppendRune(b.bytes, r)
	return len(b.bytes) - before, nil
}
