// Writes the same text on every run: lines of words from a skewed vocabulary.
package main

import (
	"bufio"
	"flag"
	"math/rand/v2"
	"os"
)

func main() {
	megabytes := flag.Int("megabytes", 100, "size of the text")
	flag.Parse()

	random := rand.New(rand.NewPCG(1, 2))
	vocabulary := make([]string, 50_000)
	for index := range vocabulary {
		letters := make([]byte, 2+random.IntN(9))
		for at := range letters {
			letters[at] = 'a' + byte(random.IntN(26))
		}
		vocabulary[index] = string(letters)
	}

	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	for size, count := 0, 1; size < *megabytes*1e6; count++ {
		skew := random.Float64()
		word := vocabulary[int(skew*skew*skew*float64(len(vocabulary)))]
		out.WriteString(word)
		if count%12 == 0 {
			out.WriteByte('\n')
		} else {
			out.WriteByte(' ')
		}
		size += len(word) + 1
	}
}
