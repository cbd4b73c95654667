// run

package main

import (
	"crypto/md5"
	"crypto/rand"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"hash"
	"hash/crc32"
	. "library/sample"
	"math/big"
	"strings"
)

func main() {
	Check("sums", 30, func() {
		data := []byte(AwkwardText(150))
		Note(md5.Sum(data), sha1.Sum(data), sha256.Sum224(data), sha256.Sum256(data), crc32.ChecksumIEEE(data))
		Note(sha512.Sum384(data), sha512.Sum512(data), sha512.Sum512_224(data), sha512.Sum512_256(data))
	})
	Check("streams", 60, func() {
		h := Of[hash.Hash](md5.New(), sha1.New(), sha256.New(), sha256.New224(), sha512.New(), sha512.New384(), sha512.New512_224(),
			sha512.New512_256(), crc32.NewIEEE(), crc32.New(crc32.MakeTable(crc32.Castagnoli)))
		for range 4 {
			Note(h.Write([]byte(AwkwardText(80))))
			clone, _ := h.(hash.Cloner).Clone()
			if OneIn(4) {
				h.Reset()
			}
			Note(h.Sum([]byte("x")), clone.Sum(nil), h.Size(), h.BlockSize())
		}
	})
	Check("crypto/rand", 30, func() {
		Note(rand.Int(strings.NewReader(AwkwardText(9)), big.NewInt(Of[int64](0, 1, 6, 256, 1000))))
		var first, second [16]byte
		rand.Read(first[:])
		rand.Read(second[:])
		prime, err := rand.Prime(rand.Reader, Between(2, 70))
		Note(first == second, len(rand.Text()), rand.Text() == rand.Text(), prime.BitLen(), prime.ProbablyPrime(0), err)
	})
}
