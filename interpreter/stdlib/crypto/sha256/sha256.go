// Package sha256 computes SHA-224 and SHA-256.
package sha256

import (
	"hash"
	"internal/digest"
)

const (
	BlockSize = 64
	Size      = 32
	Size224   = 28
)

func New() hash.Hash                { return digest.New(digest.SHA256) }
func Sum256(data []byte) [Size]byte { return [Size]byte(digest.Of(digest.SHA256, data)) }

func New224() hash.Hash                { return digest.New(digest.SHA224) }
func Sum224(data []byte) [Size224]byte { return [Size224]byte(digest.Of(digest.SHA224, data)) }
