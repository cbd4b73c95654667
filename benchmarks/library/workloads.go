package main

import (
	"bytes"
	"cmp"
	"container/heap"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode"
)

const (
	count = 4000
	line  = "the quick brown Fox jumps over the lazy dog, and then some more words"
)

type record struct {
	name  string
	score int
}

type queue []record

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].score < q[j].score }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(x any)        { *q = append(*q, x.(record)) }
func (q *queue) Pop() (x any)      { x, *q = (*q)[len(*q)-1], (*q)[:len(*q)-1]; return x }

var (
	random  = rand.New(rand.NewPCG(1, 2))
	numbers []int
	words   []string
	records []record
	pattern = regexp.MustCompile(`(\w+) (o\w+)`)

	// Results go here, so that no compiler drops the work.
	total int
	sum   float64
)

// renewInputs keeps the processor from learning the branches of one input by heart.
func renewInputs() {
	numbers, words, records = random.Perm(count), words[:0], records[:0]
	for _, number := range numbers {
		word := strconv.FormatInt(random.Int64N(1<<30), 36)
		words, records = append(words, word), append(records, record{word, number})
	}
}

var workloads = []workload{
	{"sort.Ints", func() { sort.Ints(slices.Clone(numbers)) }},
	{"sort.Strings", func() { sort.Strings(slices.Clone(words)) }},
	{"sort.Sort", func() { sort.Sort(queue(slices.Clone(records))) }},
	{"sort.Slice", func() {
		s := slices.Clone(records)
		sort.Slice(s, func(i, j int) bool { return s[i].score < s[j].score })
	}},
	{"sort.SliceStable", func() {
		s := slices.Clone(records)
		sort.SliceStable(s, func(i, j int) bool { return s[i].score < s[j].score })
	}},
	{"slices.SortFunc", func() {
		slices.SortFunc(slices.Clone(records), func(a, b record) int { return cmp.Compare(a.score, b.score) })
	}},
	{"slices.Index", func() {
		for _, number := range numbers {
			total += slices.Index(numbers[:100], number)
		}
	}},
	{"container/heap", func() {
		q := &queue{}
		for _, r := range records {
			heap.Push(q, r)
		}
		for q.Len() > 0 {
			total += heap.Pop(q).(record).score
		}
	}},
	{"strings.Builder", func() {
		var text strings.Builder
		for _, word := range words {
			text.WriteString(word)
			text.WriteByte(' ')
		}
		total += len(text.String())
	}},
	{"bytes.Buffer", func() {
		var text bytes.Buffer
		for _, word := range words {
			text.WriteString(word)
			text.WriteByte(' ')
		}
		total += text.Len()
	}},
	{"strings.Fields", func() {
		for range count {
			total += len(strings.Fields(line))
		}
	}},
	{"strings.Split", func() {
		for range count {
			total += len(strings.Split(line, " "))
		}
	}},
	{"strings.Index", func() {
		for range count {
			total += strings.Index(line, "then")
		}
	}},
	{"unicode.IsLetter", func() {
		for _, word := range words {
			for _, r := range word {
				if unicode.IsLetter(r) {
					total++
				}
			}
		}
	}},
	{"math.Sin+Exp+Log", func() {
		for x := 1.0; x < count; x++ {
			sum += math.Sin(x) + math.Exp(x/count) + math.Log(x)
		}
	}},
	{"rand.IntN", func() {
		for range count {
			total += random.IntN(1000)
		}
	}},
	{"regexp", func() {
		for range count / 10 {
			total += len(pattern.FindStringSubmatch(line))
		}
	}},
}
