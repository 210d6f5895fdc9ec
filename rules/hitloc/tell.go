package hitloc

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/rules"
)

// These build their words before they tell them, so they are called only in a replay.

func (f *fighter) tellTier(log *rules.Log, at, tier int32, general int16) {
	l := f.locations[at]
	var percents, totals []string
	for _, percent := range l.tiers {
		percents = append(percents, fmt.Sprintf("%d%%", percent))
		totals = append(totals, strconv.Itoa(int(f.threshold(percent, general))))
	}
	of := fmt.Sprintf("%d hit points", f.hp)
	if general > 0 {
		of += fmt.Sprintf(" less %d%% General Damage", general)
	}
	verdict := "none is reached"
	if tier > 0 {
		verdict = "the " + percents[tier-1] + " tier is reached"
	}
	log.Tell(fmt.Sprintf("tiers of %s of %s start at %s: %s", text.List(percents, "and"), of, text.List(totals, "and"), verdict))
}

func (f *fighter) tellState(log *rules.Log) {
	if f.gone() {
		return
	}
	var words []string
	add := func(holds bool, format string, values ...any) {
		if holds {
			words = append(words, fmt.Sprintf(format, values...))
		}
	}
	add(f.out != 0, "%s", f.state())
	for rest := f.hurt; rest != 0; rest &^= rest.first() {
		at := rest.firstIndex()
		add(true, "%s %s", f.locations[at].name, f.condition(at))
	}
	add(true, "General Damage %d%%", f.general)
	add(f.fast > 0, "bleeding %d%% a round", f.fast)
	add(f.slow > 0, "bleeding %d%% a minute", f.slow)
	add(f.pain > 0, "pain %d", f.pain)
	add(f.loss() > 0, "St and Dx -%d", f.loss())
	add(f.out == 0, "Movement Allowance %d%%", f.movementAllowance())
	add(f.awkward(), "awkward")
	add(f.downed(), "downed")
	add(f.dropped, "weapon dropped")
	add(f.shieldBonus() < f.shield, "no shield")
	add(f.out == 0 && f.handicap() > 0, "handicap %d", f.handicap())
	log.TellOf(strings.Join(words, ", "), "now: {name}")
}

func (f *fighter) condition(at int32) string {
	switch {
	case f.severed().has(at):
		return "severed"
	case f.limbs.has(at):
		return "crippled"
	case f.of[head].has(at):
		return "senseless"
	}
	return "wounded"
}

// movementAllowance returns the percent of it that General Damage leaves.
func (f *fighter) movementAllowance() int32 {
	if tier := reached(f.generalTiers, int32(f.general)); tier > 0 {
		return f.movement[tier-1]
	}
	return 100
}

func (h *house) tellNeeds(log *rules.Log, n int32) {
	switch {
	case n < h.alwaysPasses && h.alwaysPasses > 0:
		log.Tell("the check is against {}, but a {} always passes", n, h.alwaysPasses)
	case n >= h.alwaysFails && h.alwaysFails <= d20.Max():
		log.Tell("the check is against {}, but a {} always fails", n, h.alwaysFails)
	}
}

func (f *fighter) tellRound(d *rules.Dice, tick bool) {
	before := f.core
	f.passRound(d, tick)
	if f.core != before {
		f.tellState(d.Log)
	}
}
