package sim

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/duelsim/rules"
)

// A Notable is a duel that is worth a replay.
type Notable struct {
	Why    string `json:"why"`
	Number uint64 `json:"number"`
}

// Notable returns the first duel with the commonest ending, with the commonest death and with the rarest ending,
// and the longest duel. A duel is named only once.
func (t *Tally) Notable() []Notable {
	if t.Duels() == 0 {
		return nil
	}
	var notable []Notable
	add := func(why string, number uint64) {
		if !slices.ContainsFunc(notable, func(n Notable) bool { return n.Number == number }) {
			notable = append(notable, Notable{why, number})
		}
	}
	if causes := t.causesOfEitherSide(); len(causes) > 0 {
		add("the commonest ending: "+causes[0].Help, causes[0].Example)
		if i := slices.IndexFunc(causes, func(c CauseFigure) bool { return c.State == rules.Dead }); i >= 0 {
			add("the commonest death: "+causes[i].Help, causes[i].Example)
		}
		rarest := causes[len(causes)-1]
		add("the rarest ending: "+rarest.Help, rarest.Example)
	}
	add(fmt.Sprintf("the longest duel, which stopped in round %d", len(t.counts.Rounds)-1), t.counts.Longest)
	return notable
}

// causesOfEitherSide returns the causes that came up, commonest first. Their intervals are not kept up.
func (t *Tally) causesOfEitherSide() (causes []CauseFigure) {
	for _, c := range t.Causes() {
		if c.Value == 0 {
			continue
		}
		if i := slices.IndexFunc(causes, func(other CauseFigure) bool { return other.Cause == c.Cause }); i >= 0 {
			causes[i].Value, causes[i].Example = causes[i].Value+c.Value, min(causes[i].Example, c.Example)
		} else {
			causes = append(causes, c)
		}
	}
	slices.SortStableFunc(causes, func(a, b CauseFigure) int { return cmp.Compare(b.Value, a.Value) })
	return causes
}
