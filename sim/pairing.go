package sim

import (
	"context"
	"math"
	"math/big"
	"math/bits"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"

	"example.com/duelsim/rules"
	"example.com/duelsim/sim/internal/engine"
)

// A Pair is a job and a variant of its match, which fights the same numbered duels with the same dice.
type Pair struct {
	Job
	Variant *rules.Match
}

// A Pairing is the tallies of a pair, and how they differed duel by duel.
type Pairing struct {
	Base, Variant *Tally

	shares  [][2]definition // the share metrics of both, 64 at most; one that a side lacks is zero there
	changes []change        // by share
	rounds  engine.Wide     // the sum of base rounds × variant rounds
	blows   engine.Wide
}

// A change counts the duels in which a share metric held on one side only.
type change struct {
	gained, lost uint64
	example      uint64
}

// Compare returns the pairing of each pair. It stops early as [Pool.Count] does. A paired duel counts once in
// [Options.Progress].
func (p *Pool) Compare(ctx context.Context, pairs ...Pair) ([]*Pairing, error) {
	jobs, pairings := make([]Job, len(pairs)), make([]*Pairing, len(pairs))
	for i, pair := range pairs {
		jobs[i], pairings[i] = pair.Job, newPairing(pair, pairedShares(pair))
	}
	err := p.share(ctx, jobs, func(w *worker, i int, first, n uint64) func() {
		part := newPairing(pairs[i], pairings[i].shares)
		for side, t := range [2]*Tally{part.Base, part.Variant} {
			w.records[side] = slices.Grow(w.records[side][:0], int(n))[:n]
			w.engine.Count(t.match, jobs[i].Seed, first, n, t.counts, w.records[side])
		}
		part.join(w.records[0], w.records[1], first)
		return func() { pairings[i].Add(part) }
	})
	return pairings, err
}

func newPairing(pair Pair, shares [][2]definition) *Pairing {
	return &Pairing{Base: NewTally(pair.Match), Variant: NewTally(pair.Variant), shares: shares, changes: make([]change, len(shares))}
}

// pairedShares lines up the share metrics of a pair by name. A mark that only one of them has never holds in the other.
func pairedShares(pair Pair) [][2]definition {
	var shares [][2]definition
	for side, m := range [2]*rules.Match{pair.Match, pair.Variant} {
		for _, d := range definitions(m) {
			if d.Unit != Share {
				continue
			}
			i := slices.IndexFunc(shares, func(s [2]definition) bool { return s[0].String() == d.String() })
			if i < 0 {
				never := definition{Metric: d.Metric, holds: func(engine.Outcome) bool { return false }}
				i, shares = len(shares), append(shares, [2]definition{never, never})
			}
			shares[i][side] = d
		}
	}
	return shares
}

func (p *Pairing) join(base, variant []engine.Record, first uint64) {
	masks := [2]shareMasks{p.masks(0, p.Base), p.masks(1, p.Variant)}
	var rounds, blows uint64
	for i := range base {
		b, v := &base[i], &variant[i]
		rounds += uint64(b.Round) * uint64(v.Round)
		blows += uint64(b.Blows) * uint64(v.Blows)
		now := masks[1].of(v)
		for differ := masks[0].of(b) ^ now; differ != 0; differ &= differ - 1 {
			share := bits.TrailingZeros64(differ)
			c := &p.changes[share]
			if c.gained+c.lost == 0 {
				c.example = first + uint64(i)
			}
			c.gained += now >> share & 1
			c.lost += ^now >> share & 1
		}
	}
	p.rounds, p.blows = engine.Wide{Low: rounds}, engine.Wide{Low: blows}
}

// shareMasks tells which share metrics hold in a duel, as one bit each.
type shareMasks struct {
	byOutcome []uint64
	byMark    [2][8]uint64
}

func (p *Pairing) masks(side int, t *Tally) shareMasks {
	var highest engine.Outcome
	for o := range t.counts.Outcomes {
		highest = max(highest, o)
	}
	m := shareMasks{byOutcome: make([]uint64, highest+1)}
	for i, share := range p.shares {
		if mark := share[side].mark; mark != nil {
			m.byMark[mark.side][mark.bit] = 1 << i
			continue
		}
		for o := range t.counts.Outcomes {
			if share[side].holds(o) {
				m.byOutcome[o] |= 1 << i
			}
		}
	}
	return m
}

func (m *shareMasks) of(r *engine.Record) uint64 {
	mask := m.byOutcome[r.Outcome]
	for side, marks := range r.Marks {
		for ; marks != 0; marks &= marks - 1 {
			mask |= m.byMark[side][bits.TrailingZeros8(marks)]
		}
	}
	return mask
}

// Add adds other duels of the same pair.
func (p *Pairing) Add(other *Pairing) {
	p.Base.Add(other.Base)
	p.Variant.Add(other.Variant)
	p.rounds.Add(other.rounds)
	p.blows.Add(other.blows)
	for i, more := range other.changes {
		c := &p.changes[i]
		if more.gained+more.lost > 0 && (c.gained+c.lost == 0 || more.example < c.example) {
			c.example = more.example
		}
		c.gained, c.lost = c.gained+more.gained, c.lost+more.lost
	}
}

// A Difference is how one metric moved from the base to the variant.
type Difference struct {
	Metric
	Base, Variant Estimate

	// Estimate is the variant less the base, with the interval of the paired difference.
	Estimate

	// Changed is the number of duels in which a share metric held on one side only, and Example the first of them.
	Changed, Example uint64
}

// Differences returns every metric's difference, with 95% intervals.
func (p *Pairing) Differences() []Difference { return p.DifferencesAmong(1) }

// DifferencesAmong widens the intervals of the differences, by Bonferroni's rule, so that there is a 95% chance
// that all of that many hold at once. Those of the median and the 95th percentile, which are wide already, stay.
func (p *Pairing) DifferencesAmong(looks int) []Difference {
	alpha := 0.05 / float64(max(looks, 1))
	var all []Difference
	for i, share := range p.shares {
		c := p.changes[i]
		all = append(all, Difference{share[0].Metric, p.Base.estimate(share[0]), p.Variant.estimate(share[1]),
			pairedShare(c, p.Base.Duels(), alpha), c.gained + c.lost, c.example})
	}
	variants := definitions(p.Variant.match)
	for _, d := range definitions(p.Base.match) {
		if d.Unit == Share {
			continue
		}
		v := variants[slices.IndexFunc(variants, func(v definition) bool { return v.Metric == d.Metric })]
		diff := Difference{Metric: d.Metric, Base: p.Base.estimate(d), Variant: p.Variant.estimate(v)}
		if d.amount != nil {
			diff.Estimate = p.pairedMean(d.amount, v.amount, alpha)
		} else if p.pairedMean(&amount{times: 1}, &amount{times: 1}, alpha) != (Estimate{}) {
			// A quantile has no duel-by-duel difference, so this spans both intervals.
			diff.Estimate = Estimate{diff.Variant.Value - diff.Base.Value, diff.Variant.Low - diff.Base.High, diff.Variant.High - diff.Base.Low}
		}
		all = append(all, diff)
	}
	return all
}

// pairedShare returns the difference of two shares of the same n duels, with Agresti and Min's interval. When no
// duel differed the interval is 0 too: the two sides shared their dice, and did the same with them.
func pairedShare(c change, n uint64, alpha float64) Estimate {
	if c.gained+c.lost == 0 {
		return Estimate{}
	}
	gained, lost, duels := float64(c.gained), float64(c.lost), float64(n)
	value, centre := (gained-lost)/duels, (gained-lost)/(duels+2)
	half := distuv.UnitNormal.Quantile(1-alpha/2) * math.Sqrt(gained+lost+1-float64((gained-lost)*centre)) / (duels + 2)
	return Estimate{value, min(value, max(centre-half, -1)), max(value, min(centre+half, 1))}
}

// pairedMean returns the mean of y − x, where x and y are the two amounts: Σ(y−x)² is Σy² − 2Σxy + Σx².
func (p *Pairing) pairedMean(x, y *amount, alpha float64) Estimate {
	base, variant, products := p.Base.moments(x), p.Variant.moments(y), p.rounds
	if x.blows {
		products = p.blows
	}
	times := func(n *big.Int, k int64) *big.Int { return n.Mul(n, big.NewInt(k)) }
	sum := times(new(big.Int).SetUint64(variant.Sum), y.times)
	sum.Sub(sum, times(new(big.Int).SetUint64(base.Sum), x.times))
	squares := times(variant.Squares.Int(), y.times*y.times)
	squares.Add(squares, times(base.Squares.Int(), x.times*x.times))
	squares.Sub(squares, times(products.Int(), 2*x.times*y.times))
	return mean(sum, squares, p.Base.Duels(), alpha)
}
