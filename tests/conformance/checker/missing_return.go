// errorcheck
// A function with results must end in a terminating statement.

package main

func breaksOut() int {
outer:
	for {
		for {
			break outer
		}
	}
} // ERROR "missing return"

func breaksOnlyTheSwitch() int {
	for {
		switch {
		default:
			break
		}
	}
}

func lacksDefault(b bool) int {
	switch {
	case b:
		return 1
	}
} // ERROR "missing return"

func lacksElse(b bool) int {
	if b {
		return 1
	} else if !b {
		return 2
	}
} // ERROR "missing return"

func shadowsPanic(panic func(int)) int {
	panic(1)
} // ERROR "missing return"

func blocks() int { select {} }

func main() {}
