// Package md5 computes MD5.
package md5

import (
	"hash"
	"internal/digest"
)

const (
	BlockSize = 64
	Size      = 16
)

func New() hash.Hash             { return digest.New(digest.MD5) }
func Sum(data []byte) [Size]byte { return [Size]byte(digest.Of(digest.MD5, data)) }
