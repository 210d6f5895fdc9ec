package larp

import (
	"testing"

	"example.com/duelsim/internal/rulestest"
	"example.com/duelsim/rules"
)

func TestBlowsToOneLocation(t *testing.T) {
	const blood, crippling, severing = rules.Bloodied, rules.Bloodied | rules.Crippled, rules.Bloodied | rules.Severed
	for _, c := range []struct {
		keys     string
		location int32
		calls    []int32
		last     rules.Injury
		out      rules.Cause
	}{
		{"", body, []int32{5}, blood, 0},
		{"", body, []int32{6}, blood, brokenBody},
		{"", body, []int32{5, 1}, blood, bodyAtZero},
		{"", body, []int32{5, 5}, blood, bodyAtZero},
		{"", body, []int32{5, 6}, blood, brokenBody},
		{"", body, []int32{5, 5, 1}, blood, bodyAtZero},
		{"", body, []int32{5, 5, 2}, blood, severedBody},
		{"b.keys.armour=2", body, []int32{7}, blood, 0},
		{"b.keys.armour=2", body, []int32{8}, blood, brokenBody},
		{"b.keys.armour=2 b.keys.body_hits=1", body, []int32{2, 2, 2}, 0, bodyAtZero},
		{"b.keys.armour=2 b.keys.body_hits=1", body, []int32{3}, blood, brokenBody},

		{"", leftLeg, []int32{2}, blood, 0},
		{"", leftLeg, []int32{3}, crippling, 0},
		{"", leftLeg, []int32{2, 1}, crippling, 0},
		{"", leftLeg, []int32{3, 2}, blood, 0},
		{"", leftLeg, []int32{3, 3}, severing, severedLimb},
		{"", leftLeg, []int32{50}, crippling, 0},
		{"", leftLeg, []int32{50, 1}, severing, severedLimb},
		{"", leftLeg, []int32{3, 3, 3}, 0, severedLimb},
		{"b.keys.armour=9", leftLeg, []int32{2, 2}, blood, 0},
		{"b.keys.armour=9", leftLeg, []int32{2, 2, 2}, crippling, 0},
		{"b.keys.armour=9", leftLeg, []int32{50, 9}, 0, 0},
		{"b.keys.armour=9 rules.least_damage=0", leftLeg, []int32{9}, 0, 0},

		{"", rightArm, []int32{3}, crippling | rules.Awkward, 0},
		{"", leftArm, []int32{3}, crippling, 0},
		{"b.keys.two_handed=true", leftArm, []int32{3}, crippling | rules.Awkward, 0},
		{"b.keys.hits_lost.right_leg=3", leftArm, []int32{3}, crippling, lostLimbs},
		{"b.keys.hits_lost.right_leg=3", leftLeg, []int32{3}, crippling, lostLimbs},
		{"b.keys.hits_lost.right_arm=3", leftArm, []int32{3}, crippling, lostLimbs},
		{"b.keys.hits_lost.right_arm=3 rules.limbs_to_faint=3", leftArm, []int32{3}, crippling, bothArms},
	} {
		b := begin(t, c.keys)
		var last rules.Injury
		for _, call := range c.calls {
			last = b.call(c.location, call)
		}
		if last != c.last || b.b.out != c.out {
			t.Errorf("%+v: gives %04b, out by %q", c, last, endings[b.b.out].Name)
		}
	}
}

func TestWithering(t *testing.T) {
	b := begin(t, "a.keys.attack=spell a.keys.spell_location=left_arm a.keys.wither=true b.keys.armour=9 b.keys.limb_hits=50")
	s := b.offence.Strike(rulestest.Lucky(), rules.Hit)
	if got := b.strike(s); got != rules.Bloodied|rules.Severed || b.b.out != witheredLimb {
		t.Errorf("gives %04b and leaves %+v", got, b.b.core)
	}
	if got := b.strike(s); got != 0 {
		t.Errorf("a second withering gives %04b", got)
	}
}

func TestRest(t *testing.T) {
	for _, c := range []struct {
		location int32
		calls    []int32
		care     rules.Care
		want     rules.Recovery
		lost     rules.Part
		awkward  bool
	}{
		{body, []int32{4, 4}, rules.Care{Days: 30, Skilled: true}, rules.Recovery{Days: 24}, 0, false},
		{body, []int32{4, 4}, rules.Care{Days: 30}, rules.Recovery{Days: 30}, 3, false},
		{body, []int32{4, 4}, rules.Care{Days: 8, Skilled: true}, rules.Recovery{Days: 8, Unfit: true}, 6, false},
		{body, []int32{4, 4}, rules.Care{Days: 9, Skilled: true}, rules.Recovery{Days: 9}, 5, false},
		{rightArm, []int32{3}, rules.Care{Days: 2, Skilled: true}, rules.Recovery{Days: 2}, 3, true},
		{rightArm, []int32{3}, rules.Care{Days: 3, Skilled: true}, rules.Recovery{Days: 3}, 2, false},
		{rightArm, []int32{3, 3}, rules.Care{Days: 999, Skilled: true}, rules.Recovery{Maimed: true}, 6, true},
	} {
		b := begin(t, "")
		for _, call := range c.calls {
			b.call(c.location, call)
		}
		got := b.b.Rest(rulestest.Lucky(), b.wounds, c.care)
		if got != c.want || b.wounds.Parts[c.location] != c.lost || b.b.awkward() != c.awkward || b.b.dropped {
			t.Errorf("%+v: gives %+v and leaves %v, %+v", c, got, b.wounds.Parts, b.b.core)
		}
	}
}
