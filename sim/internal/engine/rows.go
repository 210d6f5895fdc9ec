package engine

import (
	"example.com/duelsim/internal/luck"
	"example.com/duelsim/rules"
)

// A stretch is a run of numbers, up to but not including end, to which a step gives one answer.
type stretch struct {
	end    uint32
	answer word
}

// A compiler finds a step's stretches. A table made from them is the rule itself, so it can never change a result.
type compiler struct {
	dice      rules.Dice
	stretches []stretch
}

// compile runs the step at 0, jumps to the end of the stretch that it left, and repeats, joining equal neighbours.
// What most runs do not cover, and any stretch that needs a fresh number, is marked to run the rule.
// The result lasts until the next call.
func (c *compiler) compile(most int, step func(d *rules.Dice) word) []stretch {
	c.stretches = c.stretches[:0]
	for at := uint64(0); at < luck.Span; most-- {
		answer := runRule
		if most > 0 {
			c.dice.Reset(at, luck.Span, 0)
			answer = step(&c.dice)
			length, alone := c.dice.Stretch()
			if at += length; !alone {
				answer = runRule
			}
		} else {
			at = luck.Span
		}
		if last := len(c.stretches) - 1; last >= 0 && c.stretches[last].answer == answer {
			c.stretches[last].end = uint32(at)
		} else {
			c.stretches = append(c.stretches, stretch{uint32(at), answer})
		}
	}
	return c.stretches
}

// mostRunsPerRow bounds what learning one row may cost.
const mostRunsPerRow = 96

// search returns the answer of the stretch that holds a number.
func search(stretches []stretch, number uint32) word {
	at := 0
	for n := len(stretches); n > 1; n -= n / 2 {
		if stretches[at+n/2-1].end <= number {
			at += n / 2
		}
	}
	return stretches[at].answer
}

// beyond returns 1 if a number is past the last of a stretch, and else 0, without a branch. Both are below 2^31.
func beyond(number, last uint32) uint32 { return (last - number) >> 31 }

// A row holds a step with up to four answers, the last of which may link to a further row. It takes 32 bytes.
type row struct {
	lasts   [4]uint32 // the last number that gives each answer; the fourth is not used
	answers [4]word
}

func (r *row) pick(number uint32) word {
	return r.answers[beyond(number, r.lasts[0])+beyond(number, r.lasts[1])+beyond(number, r.lasts[2])]
}

// links holds the rows of the steps that have more than one answer, indexed by the word that links to them.
// The first two stand for unknown and runRule, and lead to themselves.
type links []row

func newLinks() links {
	return links{unknown: {}, runRule: {answers: [4]word{runRule, runRule, runRule, runRule}}}
}

// follow returns what a chain of links comes to.
func (l links) follow(w word, number uint32) word {
	for w >= firstLink && !w.answered() {
		w = l[w].pick(number)
	}
	return w
}

// entry returns what a table holds for a step: its only answer, or a link.
func (l *links) entry(s []stretch) word {
	if len(s) == 1 {
		return s[0].answer
	}
	return l.link(s)
}

func (l *links) link(s []stretch) word {
	var r row
	for i := range len(r.answers) - 1 {
		r.lasts[i], r.answers[i] = s[0].end-1, s[0].answer
		s = s[min(1, len(s)-1):]
	}
	r.answers[3] = l.entry(s)
	*l = append(roomFor(*l, 1), r)
	return word(len(*l) - 1)
}

// roomFor makes room for n more by doubling, which leaves less garbage behind than append's smaller steps.
func roomFor[S ~[]T, T any](s S, n int) S {
	if len(s)+n <= cap(s) {
		return s
	}
	return append(make(S, 0, max(2*cap(s), len(s)+n, 64)), s...)
}

// spread fills a table that is indexed by a number's top bits. A bucket in which the answer changes gets 0.
func spread[T swing | strike](table []T, stretches []stretch) {
	size, from := uint32(luck.Span/uint64(len(table))), uint32(0)
	for _, s := range stretches {
		first, end := (from+size-1)/size, s.end/size
		if from%size != 0 {
			table[first-1] = 0
		}
		answer := T(s.answer)
		if !s.answer.answered() {
			answer = 0
		}
		if first < end {
			fill(table[first:end], answer)
		}
		from = s.end
	}
}

// A numbering gives small numbers to the values that a ruleset comes up with.
type numbering[T comparable] struct {
	values  []T
	numbers map[T]uint32
	limit   int
}

// newNumbering returns one that gives numbers from first, and below limit.
func newNumbering[T comparable](first, limit int) numbering[T] {
	return numbering[T]{make([]T, first), map[T]uint32{}, limit}
}

// number returns a value's number. When none is left it sets outgrown, and returns one that is safe to index with.
func (n *numbering[T]) number(value T, outgrown *bool) uint32 {
	number, known := n.numbers[value]
	if known {
		return number
	}
	if len(n.values) == n.limit {
		*outgrown = true
		return uint32(n.limit - 1)
	}
	number = uint32(len(n.values))
	n.values, n.numbers[value] = append(n.values, value), number
	return number
}
