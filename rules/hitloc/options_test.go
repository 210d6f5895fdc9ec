package hitloc

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/duelsim/internal/rulestest"
	"example.com/duelsim/rules"
)

// monster gives fighter a 100 hit points and locations named by their kind and a number, each hit by one roll.
func monster(names ...string) []string {
	keys := []string{"a.keys.hp=100", "a.strength=30", "a.dexterity=30"}
	for _, name := range names {
		keys = append(keys, "a.keys.body."+name+"="+strings.TrimRight(name, "0123456789"), "a.keys.from.front."+name+"=1")
	}
	return keys
}

func TestTablesByDirection(t *testing.T) {
	keys := append(monster("head", "wing", "tail"), "a.keys.from.behind.tail=3", "a.keys.from.behind.wing=1", "a.keys.from.above.wing=1")
	wantOdds(t, "front", enter(t, keys...).places(), map[string]float64{"head": 1. / 3, "wing": 1. / 3, "tail": 1. / 3})
	wantOdds(t, "behind", enter(t, append(keys, "b.from_behind=true")...).places(), map[string]float64{"wing": .25, "tail": .75})
	wantOdds(t, "above", enter(t, append(keys, "b.keys.direction=above")...).places(), map[string]float64{"wing": 1})
}

func TestOwnTiersAndArmour(t *testing.T) {
	s := enter(t, append(monster("chest"), "a.keys.body.sting.kind=tail", "a.keys.body.sting.tiers=[5, 6, 7]",
		"a.armour_keys.armour.default=2", "a.armour_keys.armour.chest=4")...)
	want(t, "armour", fmt.Sprint(s.armour), "[4 2]")
	want(t, "6 in the sting", s.hit(passing(), "sting", 2+6), rules.Bloodied|rules.Crippled)
	want(t, "7 in the sting", s.hit(passing(), "sting", 2+1), rules.Bloodied|rules.Severed)
	want(t, "pain alone", s.handicap(), 3)
}

func TestManyLimbs(t *testing.T) {
	s := enter(t, monster("arm1", "arm2", "arm3", "leg1", "leg2", "leg3", "leg4")...)
	for _, c := range []struct {
		limb            string
		awkward, downed bool
		out             rules.Cause
	}{{"leg4", false, false, 0}, {"leg1", false, true, 0}, {"arm3", false, true, 0}, {"arm1", true, true, 0}, {"arm2", true, true, noArms}} {
		s.hit(passing(), c.limb, map[byte]int32{'l': 50, 'a': 40}[c.limb[0]])
		want(t, c.limb, fmt.Sprint(s.awkward(), s.downed(), s.Out()), fmt.Sprint(c.awkward, c.downed, c.out))
	}
	for _, flying := range []bool{false, true} {
		for _, limb := range []string{"wing", "leg"} {
			s := enter(t, append(monster("wing", "leg"), fmt.Sprint("a.keys.flying=", flying))...)
			s.hit(passing(), limb, 100)
			want(t, fmt.Sprint(limb, flying), s.downed(), flying == (limb == "wing"))
		}
	}
}

func TestManyHeads(t *testing.T) {
	s := enter(t, monster("head1", "head2")...)
	wantOdds(t, "one senseless", s.odds(func(d *rules.Dice) { s.hit(d, "head1", 15) }), causes{0: 1})
	s.hit(passing(), "head1", 30)
	s.Turn(passing(), false)
	want(t, "half of 20% at once, and again in a round", [2]int32{int32(s.general), int32(s.Out())}, [2]int32{20, 0})
	wantOdds(t, "the last senseless", s.odds(func(d *rules.Dice) { s.hit(d, "head2", 12) }), causes{knockout: .5, headWound: .5})
	wantOdds(t, "the last off", s.odds(func(d *rules.Dice) { s.hit(d, "head2", 24) }), causes{decapitation: 1})
}

func TestLimitOfLocations(t *testing.T) {
	var names []string
	for i := range rules.MaxLocations + 1 {
		names = append(names, fmt.Sprint("leg", i))
	}
	s := enter(t, monster(names[:rules.MaxLocations]...)...)
	want(t, "the last location", s.hit(passing(), "leg63", 75), rules.Bloodied|rules.Crippled|rules.Severed)
	s.hit(passing(), wholeBodyName, 1)
	want(t, "days", s.Rest(passing(), s.wounds, rules.Care{Days: 100}), rules.Recovery{Days: 22, Maimed: true})
	if _, faults := rulestest.Try(Ruleset(), monster(names...)...); !strings.Contains(faults.Error(), "at most 64") {
		t.Errorf("65 locations: %v", faults)
	}
}

func TestRetestOnBleeding(t *testing.T) {
	for retest, wanted := range map[bool]causes{false: {0: 1}, true: {knockout: .5, headWound: .5}} {
		s := enter(t, "a.keys.hp=100", fmt.Sprint("rules.retest_on_bleeding=", retest))
		want(t, "whole body", s.match.Sides[0].WholeBody, retest)
		s.hit(passing(), "head", 13)
		s.hit(passing(), "left_arm", 60)
		want(t, "13 is under 15% of 90", s.Out(), 0)
		wantOdds(t, "but not of 80", s.odds(func(d *rules.Dice) { s.Turn(d, false) }), wanted)
	}
}

func TestRetestCascades(t *testing.T) {
	s := enter(t, "a.keys.hp=100", "a.strength=30", "a.dexterity=30", "rules.retest_on_bleeding=true",
		"a.keys.specific_damage.left_leg=45", "a.keys.specific_damage.right_leg=43")
	s.hit(passing(), wholeBodyName, 10) // 45 is 50% of 90; that cripples and bleeds 5, and 43 is over 50% of 85
	want(t, "General Damage", s.general, 20)
	want(t, "counted", s.wounds.Injuries[s.at("right_leg")], rules.Crippled)
}

func TestRetestInAftermath(t *testing.T) {
	s := enter(t, "a.keys.hp=100", "rules.retest_on_bleeding=true")
	s.hit(passing(), "head", 12)
	s.hit(passing(), "left_arm", 20)
	s.hit(failing(), "left_arm", 1)
	want(t, "at 15%", s.diesUnaided(2), 0)
	wantOdds(t, "12 is 15% of 80", oddsOf(s, func(d *rules.Dice) bool { return s.Aftermath(d, 3).Dies }), map[bool]float64{true: .5, false: .5})
}

func TestAreaSpell(t *testing.T) {
	s := enter(t, "a.keys.hp=30", "a.keys.armour=9", "b.keys.casts=true")
	wantOdds(t, "no location", s.places(), map[string]float64{wholeBodyName: 1})
	for _, general := range []int16{3, 6, 10} {
		s.hit(passing(), wholeBodyName, 1)
		want(t, "a thirtieth each", s.general, general)
	}
	want(t, "a specific spell", len(enter(t, "b.keys.casts=true", "b.keys.spell_kind=specific").places()), 7)
}

func TestCastingWhileIncapacitated(t *testing.T) {
	s := enter(t, "a.keys.casts_incapacitated=true", "a.keys.spell_skill=16")
	want(t, "unhurt", s.Turn(passing(), false), rules.Action{Attacks: 1, Skill: 14, Kind: swing})
	s.hit(passing(), "chest", 16)
	want(t, "out", s.Out(), 0)
	want(t, "guard", s.Guard().Kind, unready)
	action := s.Turn(passing(), false)
	want(t, "pain 4", action, rules.Action{Attacks: 1, Skill: 12, Kind: cast})
	wantOdds(t, "no parry", rulestest.Odds(func(d *rules.Dice) rules.Aim {
		return s.match.Sides[0].Offence.Attack(d, action, rules.Guard{Defence: 19})
	}), map[rules.Aim]float64{spellHit: .6, rules.Miss: .4})
	s.hit(passing(), "head", 3)
	want(t, "unconscious", s.Out(), knockout)
}

func TestRegenerationUndoesDecapitation(t *testing.T) {
	s := enter(t, "a.keys.hp=100", "a.keys.regeneration=15")
	s.hit(failing(), "head", 30)
	want(t, "20% at once", s.general, 20)
	want(t, "has time to rise", s.Out(), 0)
	s.Turn(failing(), false)
	want(t, "half back", fmt.Sprint(s.total("head"), s.general, s.state()), "15 40 dead")
	told(t, failing(), func(d *rules.Dice) { s.Turn(d, false) }, "the head is whole again", "rises")
	want(t, "all back", fmt.Sprint(s.total("head"), s.general, s.state()), "0 60 fighting")
	want(t, "fights on at 45%", s.Turn(passing(), false).Skill, 14-1)
}

func TestBleedingOutlastsRegeneration(t *testing.T) {
	s := enter(t, "a.keys.hp=100", "a.keys.regeneration=6", "rules.rise_rounds=6")
	s.hit(passing(), "head", 30)
	for range 5 {
		s.Turn(passing(), false)
	}
	want(t, "the head is back, the blood is not", fmt.Sprint(s.hurt, s.general, s.out == bloodLoss, s.Out()), "0 120 true 0")
	s.Turn(passing(), false)
	want(t, "out of time", s.Out(), bloodLoss)
}

func TestRegenerationRegrowsALimb(t *testing.T) {
	s := enter(t, "a.keys.regeneration=6")
	s.hit(passing(), "left_leg", 15)
	s.hit(passing(), "left_leg", 15)
	var downed []bool
	for range 3 {
		s.Turn(passing(), false)
		downed = append(downed, s.downed())
	}
	want(t, "downed", slices.Equal(downed, []bool{true, true, false}), true)
	want(t, "40% bled, and 3 of 20 back", s.general, 25)
}

func TestRegenerationNeedsALivingBody(t *testing.T) {
	for turns, cause := range []rules.Cause{decapitation, decapitation, 0} {
		s := enter(t, "a.keys.regeneration=5", "a.keys.regeneration_delay=2")
		for range turns {
			s.Turn(passing(), false)
		}
		s.hit(passing(), "head", 6)
		want(t, fmt.Sprint("after turns: ", turns), s.Out(), cause)
	}
}
