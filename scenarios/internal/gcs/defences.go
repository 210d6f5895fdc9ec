package gcs

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// defences are without the shield's bonus, which GCS has added to all three.
type defences struct {
	dodge, parry, block, shield int
	fencing                     bool
	encumbrance                 string
}

var (
	leadingNumber = regexp.MustCompile(`^\d{1,6}`)
	shieldName    = regexp.MustCompile(`(?i)shield|buckler|cloak`)
)

// level reads a defence such as "14" or "11U". "No" is 0.
func level(defence scalar) int {
	n, _ := strconv.Atoi(leadingNumber.FindString(strings.TrimSpace(string(defence))))
	return n
}

func (it *item) block() (best int) {
	for _, w := range it.Weapons {
		best = max(best, level(w.Calc.Block))
	}
	return best
}

func (it *item) isShield() bool {
	return it.Equipped && (it.block() > 0 || it.bonus("block") > 0 && shieldName.MatchString(it.name()))
}

func (f *file) shields() []*item {
	return slices.DeleteFunc(f.equipped(), func(it *item) bool { return !it.isShield() })
}

func (im *importer) defences(chosen attack, attacks []attack) (d defences) {
	d.dodge, d.encumbrance = im.dodge()
	parrying := chosen
	for _, a := range attacks { // one who kicks or bites still parries with the hands
		ready := a.owner == chosen.owner || a.natural && chosen.natural
		if ready && level(chosen.Calc.Parry) == 0 && level(a.Calc.Parry) > level(parrying.Calc.Parry) {
			parrying = a
		}
	}
	d.parry, d.fencing = level(parrying.Calc.Parry), strings.Contains(string(parrying.Calc.Parry), "F")
	if strings.Contains(string(parrying.Calc.Parry), "U") {
		im.warn("an unbalanced weapon is not modelled: "+parrying.label+" parries even after it attacks", "set gurps.parry to 0 to forbid that")
	}

	var held *item
	var stowed []string
	shields := im.shields()
	for _, s := range shields {
		if !chosen.twoHanded() && (held == nil || s.bonus("block") > held.bonus("block")) {
			held = s
		}
	}
	if held != nil {
		d.block, d.shield = held.block(), max(0, held.bonus("block"))
	}
	for _, s := range shields {
		d.dodge, d.parry, d.block = max(0, d.dodge-s.bonus("dodge")), max(0, d.parry-s.bonus("parry")), max(0, d.block-s.bonus("block"))
		if s != held {
			stowed = append(stowed, s.name())
		}
	}
	im.warnOf("no hand is free for these shields, so they do not count", stowed)
	return d
}

// dodge works out the encumbrance, which the sheet does not store.
func (im *importer) dodge() (dodge int, encumbrance string) {
	lift, known := pounds(im.Calc.BasicLift)
	carried := 0.0
	for _, it := range im.Equipment {
		weight, ok := pounds(it.Calc.ExtendedWeight)
		carried, known = carried+weight, known && ok
	}
	if !known || lift == 0 && carried > 0 {
		im.warn("the weights cannot be read, so dodge is that without encumbrance", "")
		return im.Calc.Dodge[0].whole(), "no"
	}
	const slack = 1e-6 // pounds, for the rounding of the sum
	step := 0
	for _, times := range []float64{1, 2, 3, 6} {
		if carried > times*lift+slack {
			step++
		}
	}
	return im.Calc.Dodge[min(step, len(im.Calc.Dodge)-1)].whole(), []string{"no", "light", "medium", "heavy", "extra-heavy"}[step]
}
