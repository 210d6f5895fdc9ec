package gcs

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/rules"
)

// An attack is one way to use a melee weapon.
type attack struct {
	weapon
	owner   *item
	label   string
	natural bool

	damage, kind string // as a fighter file has them
	extra        string // what follows the damage type
	score        float64
}

// damageTypes has each type's words on a sheet, and its wounding modifier, by which attacks are ranked.
var damageTypes = []struct {
	name, word string
	wounding   float64
}{
	{"cr", "crushing", 1}, {"cut", "cutting", 1.5}, {"imp", "impaling", 2},
	{"pi-", "small piercing", 0.5}, {"pi", "piercing", 1}, {"pi+", "large piercing", 1.5}, {"pi++", "huge piercing", 2},
	{"burn", "burning", 1}, {"tbb", "tight-beam burning", 1}, {"cor", "corrosion", 1}, {"tox", "toxic", 1},
}

var (
	damageForm = regexp.MustCompile(`(?i)^([\dd+\- ]+?)\s*(?:[x×](\d{1,2}))?\s*(?:\(([\d.]+|∞)\)\s*|\s)(pi\+\+|pi\+|pi-|[a-z]+)(.*)$`)
	sideEffect = regexp.MustCompile(`(?i)follow-?up|aura\b`)
)

// attacks returns the melee attacks that can be made, and warns of the others.
func (im *importer) attacks() (usable []attack, unusable []string) {
	var ranged []string
	shielded := len(im.shields()) > 0
	collect := func(items []*item, natural bool, preference float64) {
		for _, it := range items {
			name, aside := it.name(), sideEffect.MatchString(it.fullName()) || it.isShield()
			for _, w := range it.Weapons {
				a := attack{weapon: w, owner: it, label: strings.Trim(name+": "+w.Usage, ": "), natural: natural}
				switch {
				case w.Hide || w.Hidden:
				case w.Type == "ranged_weapon" || w.Type == "" && strings.HasPrefix(w.ID, "W"):
					ranged = append(ranged, a.label)
				case !a.rate():
					unusable = append(unusable, fmt.Sprintf("%s (%s at skill %d)", a.label, cmp.Or(string(w.Calc.Damage), "no damage"), a.skill()))
				default:
					if a.score *= preference; aside || shielded && a.twoHanded() {
						a.score /= 2
					}
					usable = append(usable, a)
				}
			}
		}
	}
	collect(im.equipped(), false, 1)
	collect(im.traits(), true, 1)
	collect(enabled(im.Skills), true, 1)
	collect(enabled(im.Spells), true, 0.25) // casting takes time and fatigue
	im.warnOf("ranged attacks are not modelled", ranged)
	im.warnOf("these melee attacks lack a skill level, or dice of a type that wounds", unusable)
	return usable, append(unusable, ranged...)
}

// rate reads the damage and scores the attack: its chance to hit times its mean injury through light armour.
// It reports false if the attack cannot be made.
func (a *attack) rate() bool {
	form := damageForm.FindStringSubmatch(strings.TrimSpace(text.Minus.Replace(string(a.Calc.Damage))))
	if form == nil || a.skill() < 1 {
		return false
	}
	roll, err := rules.ParseRoll(form[1])
	wounding := 0.0
	for _, t := range damageTypes {
		if strings.EqualFold(form[4], t.name) || strings.EqualFold(form[4], t.word) {
			a.kind, wounding = t.name, t.wounding
		}
	}
	if err != nil || a.kind == "" {
		return false
	}
	a.damage, a.extra = strings.ToLower(strings.TrimSpace(form[1])), strings.Trim(form[5], " +,;.")
	mean, armour := float64(roll.Min()+roll.Max())/2, 2.0
	if times, _ := strconv.Atoi(form[2]); times > 1 {
		a.damage, mean = a.damage+"x"+strconv.Itoa(times), mean*float64(times)
	}
	switch divisor, _ := strconv.ParseFloat(form[3], 64); {
	case form[3] == "∞" || divisor > 100:
		a.damage, armour = a.damage+"(inf)", 0
	case divisor >= 0.01 && divisor != 1:
		a.damage, armour = a.damage+"("+strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%.2f", divisor), "0"), ".")+")", armour/divisor
	}
	a.damage += " " + a.kind
	a.score = chanceToHit(a.skill()) * max(mean-armour, mean/4, 0.1) * wounding
	return true
}

func chanceToHit(skill int) (chance float64) {
	threeD6 := rules.D(3, 6)
	rules.EveryWay(func(d *rules.Dice) {
		if d.AtMost("", threeD6, int32(min(skill, 16))) {
			chance += d.Likelihood()
		}
	})
	return chance
}

func (a attack) skill() int { return a.Calc.Level.whole() }

func (a attack) twoHanded() bool { return strings.ContainsAny(string(a.Strength), "†‡") }

func (a attack) String() string { return fmt.Sprintf("%s, skill %d, %s", a.label, a.skill(), a.damage) }

func wordsOf(s string) []string {
	return strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// fit is 2 if the attack's name has all the words, 1 if it has them within its own, and else 0. So "thrust" is
// a Thrusting Broadsword's thrust, and not its swing.
func (a attack) fit(words []string) int {
	fit, own := 2, wordsOf(a.label)
	for _, word := range words {
		if !strings.Contains(strings.ToLower(a.label), word) {
			return 0
		}
		if !slices.Contains(own, word) {
			fit = 1
		}
	}
	return fit
}

// choose returns the index of the attack with that number or name, or of the best if wanted is empty.
func (im *importer) choose(attacks []attack, wanted string) (int, error) {
	n, err := strconv.Atoi(wanted)
	byNumber := err == nil
	if byNumber && n >= 1 && n <= len(attacks) {
		return n - 1, nil
	}
	words, best := wordsOf(wanted), -1
	var choices []string
	bestFit := 0
	for i, a := range attacks {
		choices = append(choices, fmt.Sprintf("%d (%s)", i+1, a.label))
		if fit := a.fit(words); fit > bestFit || fit == bestFit && fit > 0 && a.score > attacks[best].score {
			best, bestFit = i, fit
		}
	}
	if best < 0 || byNumber {
		return 0, im.refuse(text.Quote(wanted)+" is not one of the sheet's melee attacks", "use "+listed(choices))
	}
	return best, nil
}
