// errorcheck
// Two packages with the same name are told apart by their paths.

package main

import (
	old "math/rand"
	"math/rand/v2"
)

var _ *rand.Rand = new(old.Rand) // ERROR `cannot use new\(old.Rand\) .* as \*"math/rand/v2".Rand value in variable declaration`

func main() {}
