package unicode

const (
	UpperCase = iota
	LowerCase
	TitleCase
	MaxCase
)

func ToUpper(r rune) rune
func ToLower(r rune) rune
func ToTitle(r rune) rune
func SimpleFold(r rune) rune

func To(_case int, r rune) rune {
	switch _case {
	case UpperCase:
		return ToUpper(r)
	case LowerCase:
		return ToLower(r)
	case TitleCase:
		return ToTitle(r)
	}
	return ReplacementChar
}

// UpperLower, as every delta of a CaseRange, marks a run of capitals each followed by its small letter.
const UpperLower = MaxRune + 1

type d [MaxCase]rune

type CaseRange struct {
	Lo, Hi uint32
	Delta  d
}

type SpecialCase []CaseRange

var TurkishCase = SpecialCase{casesOf('I', 'I', 'ı'), casesOf('i', 'İ', 'i'), casesOf('İ', 'İ', 'i'), casesOf('ı', 'I', 'ı')}
var AzeriCase = TurkishCase

func casesOf(r, capital, small rune) CaseRange {
	return CaseRange{uint32(r), uint32(r), d{capital - r, small - r, capital - r}}
}

func (special SpecialCase) ToUpper(r rune) rune { return special.to(UpperCase, r) }
func (special SpecialCase) ToLower(r rune) rune { return special.to(LowerCase, r) }
func (special SpecialCase) ToTitle(r rune) rune { return special.to(TitleCase, r) }

func (special SpecialCase) to(wanted int, r rune) rune {
	for _, span := range special {
		if uint32(r) < span.Lo || uint32(r) > span.Hi {
			continue
		}
		if delta := span.Delta[wanted]; delta < UpperLower {
			return r + delta
		}
		capital := r - (r-rune(span.Lo))%2
		if wanted == LowerCase {
			return capital + 1
		}
		return capital
	}
	return To(wanted, r)
}

var CaseRanges = listCaseRanges()

func listCaseRanges() (spans []CaseRange) {
	const lastCased = 0x1FFFF
	deltasOf := func(r rune) d { return d{ToUpper(r) - r, ToLower(r) - r, ToTitle(r) - r} }
	for r := rune(0); r <= lastCased; r++ {
		span := CaseRange{uint32(r), uint32(r), deltasOf(r)}
		if span.Delta == (d{}) {
			continue
		}
		if span.Delta == (d{0, 1, 0}) && deltasOf(r+1) == (d{-1, 0, -1}) {
			r++
			span.Hi, span.Delta = uint32(r), d{UpperLower, UpperLower, UpperLower}
		}
		if last := len(spans) - 1; last >= 0 && spans[last].Hi+1 == span.Lo && spans[last].Delta == span.Delta {
			spans[last].Hi = span.Hi
		} else {
			spans = append(spans, span)
		}
	}
	return spans
}
