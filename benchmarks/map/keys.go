package main

// The same keys as keys.h makes.

type point struct{ x, y int }

type record struct {
	id   int
	name string
}

// splitMix is gomap's generator of random numbers.
type splitMix uint64

func (state *splitMix) next() uint64 {
	*state += 0x9e3779b97f4a7c15
	value := uint64(*state)
	value = (value ^ value>>30) * 0xbf58476d1ce4e5b9
	value = (value ^ value>>27) * 0x94d049bb133111eb
	return value ^ value>>31
}

func scrambled(number int) uint64 {
	random := splitMix(number)
	return random.next()
}

func word(number, length int) string {
	text := make([]byte, length)
	random := splitMix(number)
	for at := range text {
		text[at] = byte('a' + random.next()%26)
	}
	return string(text)
}

func integerKey(number int) int        { return int(scrambled(number)) }
func shortStringKey(number int) string { return word(number, 9+number%6) }
func longStringKey(number int) string  { return word(number, 64) }
func recordKey(number int) record      { return record{number % 100, shortStringKey(number)} }

func pointKey(number int) point {
	return point{int(scrambled(number) >> 32), int(uint32(scrambled(number)))}
}

func interfaceKey(number int) any {
	if number%2 == 0 {
		return integerKey(number)
	}
	return shortStringKey(number)
}
