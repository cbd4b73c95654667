// Package sha512 computes SHA-384, SHA-512 and its truncations.
package sha512

import (
	"hash"
	"internal/digest"
)

const (
	BlockSize = 128
	Size      = 64
	Size384   = 48
	Size224   = 28
	Size256   = 32
)

func New() hash.Hash                { return digest.New(digest.SHA512) }
func Sum512(data []byte) [Size]byte { return [Size]byte(digest.Of(digest.SHA512, data)) }

func New384() hash.Hash                { return digest.New(digest.SHA384) }
func Sum384(data []byte) [Size384]byte { return [Size384]byte(digest.Of(digest.SHA384, data)) }

func New512_224() hash.Hash                { return digest.New(digest.SHA512_224) }
func Sum512_224(data []byte) [Size224]byte { return [Size224]byte(digest.Of(digest.SHA512_224, data)) }

func New512_256() hash.Hash                { return digest.New(digest.SHA512_256) }
func Sum512_256(data []byte) [Size256]byte { return [Size256]byte(digest.Of(digest.SHA512_256, data)) }
