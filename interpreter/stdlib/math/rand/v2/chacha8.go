package rand

import (
	"errors"
	"internal/bigendian"
	"internal/random"
	"strings"
	"unsafe"
)

// A key gives 128 words, of which the last four are the next key.
const wordsPerKey = 124

type ChaCha8 struct {
	key    [32]byte
	words  [wordsPerKey + 4]uint64
	used   int
	unread string // what Read left of its last word
}

func NewChaCha8(seed [32]byte) *ChaCha8 {
	c := new(ChaCha8)
	c.Seed(seed)
	return c
}

func (c *ChaCha8) Seed(seed [32]byte) {
	c.rekey(seed)
	c.unread = ""
}

func (c *ChaCha8) rekey(key [32]byte) {
	c.key, c.used = key, 0
	random.ChaCha8Blocks(&c.key, &c.words)
}

func (c *ChaCha8) Uint64() uint64 {
	if c.used == wordsPerKey {
		c.rekey(*(*[32]byte)(unsafe.Pointer(&c.words[wordsPerKey])))
	}
	c.used++
	return c.words[c.used-1]
}

func (c *ChaCha8) Read(p []byte) (n int, err error) {
	for n < len(p) {
		if c.unread == "" {
			c.unread = unsafe.String((*byte)(unsafe.Pointer(new(c.Uint64()))), 8)
		}
		taken := copy(p[n:], c.unread)
		n, c.unread = n+taken, c.unread[taken:]
	}
	return n, nil
}

func (c *ChaCha8) MarshalBinary() ([]byte, error) { return c.AppendBinary(nil) }

func (c *ChaCha8) AppendBinary(b []byte) ([]byte, error) {
	if c.unread != "" {
		b = append(b, "readbuf:"+string(rune(len(c.unread)))+c.unread...)
	}
	return append(bigendian.Append(append(b, "chacha8:"...), uint64(c.used), 8), c.key[:]...), nil
}

func (c *ChaCha8) UnmarshalBinary(data []byte) error {
	saved, hasUnread := strings.CutPrefix(string(data), "readbuf:")
	if hasUnread {
		if saved == "" || int(saved[0]) >= len(saved) {
			return errors.New("invalid ChaCha8 Read buffer encoding")
		}
		end := 1 + int(saved[0])
		c.unread, saved = saved[1:end], saved[end:]
	}
	if len(saved) != 48 || saved[:8] != "chacha8:" || bigendian.Read(saved[8:16]) > wordsPerKey {
		return errors.New("invalid ChaCha8 encoding")
	}
	c.rekey([32]byte([]byte(saved[16:])))
	c.used = int(bigendian.Read(saved[8:16]))
	return nil
}
