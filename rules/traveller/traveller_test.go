package traveller

import (
	"math"
	"strings"
	"testing"

	"example.com/duelsim/internal/rulestest"
	"example.com/duelsim/rules"
)

// A subject is fighter b of a match, ready to be hit. Unless keys say otherwise, every characteristic is 7.
type subject struct {
	*fighter
	wounds *rules.Wounds
	foe    rules.Offence
}

func enter(t *testing.T, keys string) *subject {
	t.Helper()
	m := rulestest.Match(t, Ruleset(), strings.Fields(keys)...)
	c, _ := m.Sides[1].Enter()
	s := &subject{c.(*fighter), m.Sides[1].NewWounds(), m.Sides[0].Offence}
	s.Start(s.wounds)
	return s
}

func (s *subject) hit(d *rules.Dice, location, damage, dice int32) rules.Injury {
	strike := rules.Strike{Location: location, Damage: damage, Kind: dice}
	return s.Wound(d, s.Harm(nil, &s.wounds.Parts[locations[location].part], strike))
}

// graze is a blow whose rolls all go the victim's way.
func (s *subject) graze(location, damage int32) rules.Injury {
	return s.hit(rulestest.Lucky(), location, damage, 1)
}

// chance returns the exact chance that something holds of a fresh subject.
func (s *subject) chance(holds func(d *rules.Dice) bool) float64 {
	return rulestest.Odds(func(d *rules.Dice) bool {
		clear(s.wounds.Parts)
		s.Start(s.wounds)
		return holds(d)
	})[true]
}

// stands returns Str, Dex, End and Int.
func (s *subject) stands() [4]int16 {
	return [4]int16{s.now.body[str], s.now.body[dex], s.now.body[end], s.now.intelligence}
}

// turnsLost returns how many turns pass before the subject attacks.
func (s *subject) turnsLost() (turns int) {
	for s.Turn(rulestest.Lucky(), false).Attacks == 0 {
		turns++
	}
	return turns
}

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func TestDerivedKeys(t *testing.T) {
	for keys, want := range map[string][6]int32{ // Str, Dex, End, Int, skill, dice
		"": {7, 7, 7, 7, 1, 2},
		"b.size=23 b.strength=19 b.dexterity=9 b.constitution=14 b.skill=15":              {16, 6, 15, 7, 2, 3},
		"b.size=0 b.strength=1 b.dexterity=3 b.constitution=1 b.intelligence=4 b.skill=7": {1, 1, 1, 1, 0, 2},
		"b.strength=14":                        {11, 7, 7, 7, 1, 2},
		"b.strength=15":                        {12, 7, 7, 7, 1, 3},
		"b.strength=20 b.keys.damage_dice=1":   {17, 7, 7, 7, 1, 1},
		"b.wounded=50%":                        {4, 4, 4, 7, 1, 2},
		"b.wounded=100%":                       {1, 1, 1, 7, 1, 2},
		"b.keys.end_lost=5 b.keys.str_lost=1 ": {6, 7, 2, 7, 1, 2},
	} {
		s := enter(t, keys)
		c := s.stands()
		if got := [6]int32{int32(c[0]), int32(c[1]), int32(c[2]), int32(c[3]), s.skill, s.dice}; got != want {
			t.Errorf("%s: got %v, want %v", keys, got, want)
		}
	}
}

func TestOldLimbWounds(t *testing.T) {
	s := enter(t, "b.keys.limb_damage.right_arm=7 b.keys.limb_damage.left_leg=6")
	if !s.awkward() || s.downed || s.turnsLost() != 0 {
		t.Errorf("starts as %+v", s.core)
	}
	if s.graze(lowerLeftLeg, 1)&rules.Crippled == 0 {
		t.Error("one more point does not cripple the leg")
	}
}

func TestFaults(t *testing.T) {
	for want, keys := range map[string][]string{
		"has 5 cells":       {"rules.grid.row_6=- - head head -"},
		"`head`":            {"rules.grid.row_6=- - haed head - -"},
		"from 1 to 100":     {"a.strength=505"},
		"from 0 to 6":       {"a.keys.str_lost=7"},
		"loss of both arms": {"a.keys.limb_damage.right_arm=7", "a.keys.limb_damage.left_arm=99"},
	} {
		if _, faults := rulestest.Try(Ruleset(), keys...); len(faults) != 1 || !strings.Contains(faults.Error(), want) {
			t.Errorf("%v: got %q, want one fault with %q", keys, faults, want)
		}
	}
}
