// Package sha1 computes SHA-1.
package sha1

import (
	"hash"
	"internal/digest"
)

const (
	BlockSize = 64
	Size      = 20
)

func New() hash.Hash             { return digest.New(digest.SHA1) }
func Sum(data []byte) [Size]byte { return [Size]byte(digest.Of(digest.SHA1, data)) }
