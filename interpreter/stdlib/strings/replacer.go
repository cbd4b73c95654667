package strings

import "io"

type Replacer struct {
	rules []rule
	// The rules whose old texts start with the same byte form a chain, in order. A link is an index plus one.
	chains    [256]int32
	emptyRule int32 // the link to the first rule whose old text is empty
}

type rule struct {
	old, new string
	next     int32
}

func NewReplacer(oldnew ...string) *Replacer {
	if len(oldnew)%2 != 0 {
		panic("strings.NewReplacer: odd argument count")
	}
	r := &Replacer{rules: make([]rule, len(oldnew)/2)}
	for i := len(r.rules) - 1; i >= 0; i-- {
		old, chain := oldnew[2*i], &r.emptyRule
		if old != "" {
			chain = &r.chains[old[0]]
		}
		r.rules[i] = rule{old, oldnew[2*i+1], *chain}
		*chain = int32(i + 1)
	}
	return r
}

func (r *Replacer) Replace(s string) string { return applyRules(r.rules, &r.chains, r.emptyRule, s) }

func applyRules(rules []rule, chains *[256]int32, emptyRule int32, s string) string

func (r *Replacer) WriteString(w io.Writer, s string) (n int, err error) {
	return io.WriteString(w, r.Replace(s))
}
