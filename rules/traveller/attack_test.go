package traveller

import (
	"testing"

	"example.com/duelsim/internal/rulestest"
	"example.com/duelsim/rules"
)

func TestEveryCellOfTheGrid(t *testing.T) {
	const none = nearMiss
	page := [6][6]int32{
		{none, none, head, head, none, none},
		{upperLeftArm, chest, chest, chest, chest, upperRightArm},
		{upperLeftArm, chest, chest, chest, chest, upperRightArm},
		{lowerLeftArm, abdomen, abdomen, abdomen, abdomen, lowerRightArm},
		{none, upperLeftLeg, upperLeftLeg, upperRightLeg, upperRightLeg, none},
		{none, lowerLeftLeg, lowerLeftLeg, lowerRightLeg, lowerRightLeg, none},
	}
	face := func(n int) *rules.Dice {
		var d rules.Dice
		d.Reset(uint64(n)<<20+1<<19, 6<<20, 0)
		return &d
	}
	s, cells := enter(t, ""), map[int32]float64{}
	for i, row := range page {
		for column, want := range row {
			cells[want]++
			if got := *s.grid.roll(face(5-i), "").roll(face(column), ""); got != want {
				t.Errorf("row %d, column %d is %s, want %s", 6-i, column+1, locations[got].name, locations[want].name)
			}
		}
	}
	odds := rulestest.Odds(func(d *rules.Dice) int32 { return s.foe.Strike(d, rules.Hit).Location })
	for location, n := range cells {
		if !near(odds[location], n/36) {
			t.Errorf("%s has a chance of %v, want %v/36", locations[location].name, odds[location], n)
		}
	}
}

func TestOwnGrid(t *testing.T) {
	m := rulestest.Match(t, Ruleset(), "rules.grid.row_6=—, Head, head, head, head, --", "rules.grid.row_4=- - - - - chest")
	odds := rulestest.Odds(func(d *rules.Dice) int32 { return m.Sides[0].Offence.Strike(d, rules.Hit).Location })
	if !near(odds[head], 4.0/36) || !near(odds[chest], 5.0/36) || !near(odds[nearMiss], 11.0/36) {
		t.Errorf("the odds are %v", odds)
	}
}

func TestPenetration(t *testing.T) {
	for keys, want := range map[string]int32{
		"a.keys.penetration=6 a.keys.damage_dice=5": 5,
		"a.keys.penetration=5 a.keys.damage_dice=5": 2,
		"a.keys.penetration=3 a.keys.damage_dice=5": 2,
		"a.keys.penetration=3 a.keys.damage_dice=1": 1,
		"a.keys.penetration=2 a.keys.damage_dice=5": 0,
		"a.keys.penetration=5 rules.full_dice_at=1": 2,
	} {
		s := enter(t, "b.keys.armour=3 "+keys)
		var most int32
		rules.EveryWay(func(d *rules.Dice) { most = max(most, s.foe.Strike(d, rules.Hit).Damage) })
		if most != 6*want {
			t.Errorf("%s: the most damage is %d, want that of %d dice", keys, most, want)
		}
	}
	s := enter(t, "")
	if s.hit(rulestest.Unlucky(), abdomen, 0, 0) != 0 || s.core != enter(t, "").core {
		t.Errorf("a blow that armour stops leaves %+v", s.core)
	}
}

func TestChanceToHit(t *testing.T) {
	for _, c := range []struct {
		keys    string
		defence int32
		in36    float64
	}{
		{"", 1, 26}, // +1 for skill, +1 for Dex and −1 for theirs: 6 or more
		{"", 0, 30},
		{"b.keys.dex=4", 1, 21},
		{"b.keys.dex=5", 1, 26},
		{"b.keys.dex_lost=6", 1, 26},
		{"b.keys.skill=20", 1, 35},
		{"", 7, 1},
		{"", 8, 0},
		{"b.keys.limb_damage.right_arm=7", 1, 15},
		{"b.keys.limb_damage.left_arm=7", 1, 26},
		{"b.keys.limb_damage.left_arm=7 b.keys.two_handed=true", 1, 15},
		{"b.keys.limb_damage.right_arm=7 b.keys.limb_damage.left_leg=7", 1, 6},
	} {
		s := enter(t, c.keys)
		got := s.chance(func(d *rules.Dice) bool {
			return s.foe.Attack(d, s.Turn(d, false), rules.Guard{Defence: c.defence}) == rules.Hit
		})
		if !near(got, c.in36/36) {
			t.Errorf("%q against skill %d: got %v/36, want %v/36", c.keys, c.defence, got*36, c.in36)
		}
	}
}

func TestChoresWaitTheirTurn(t *testing.T) {
	s := enter(t, "b.keys.str=30 b.keys.end=6 b.keys.dex=6")
	for _, location := range []int32{upperRightLeg, upperRightArm, abdomen, abdomen} {
		s.hit(rulestest.Unlucky(), location, 1, 1)
	}
	s.hit(rulestest.Lucky(), nearMiss, 0, 0)
	s.hit(rulestest.Lucky(), nearMiss, 0, 0)
	for i, want := range []core{
		{stunned: 1, ducking: true, unready: 2, prone: true},
		{ducking: true, unready: 2, prone: true},
		{unready: 2, prone: true},
		{unready: 1, prone: true},
		{prone: true},
		{},
	} {
		want.now = s.now
		if s.Turn(rulestest.Lucky(), false).Attacks != 0 || s.core != want {
			t.Fatalf("turn %d leaves %+v, want %+v", i+1, s.core, want)
		}
		if defends := s.Guard().Defence > 0; defends != (i >= 4) {
			t.Errorf("after turn %d, defends is %v", i+1, defends)
		}
	}
	if s.turnsLost() != 0 {
		t.Error("does not attack in the end")
	}
}

func TestNearMiss(t *testing.T) {
	for keys, want := range map[string]struct {
		turns int
		hurt  float64
	}{
		"":                                {1, 0},
		"rules.near_miss_prone=true":      {2, 0},
		"rules.danger_space=true":         {1, 8.0 / 36},
		"a.weapon_keys.danger_space=true": {1, 8.0 / 36},
		"b.keys.danger_space=true":        {1, 0},
		"a.keys.danger_space=true b.keys.armour.chest=5": {1, 0},
	} {
		s := enter(t, "b.keys.end=20 "+keys)
		hurt := s.chance(func(d *rules.Dice) bool {
			strike := s.foe.Strike(d, rules.Hit)
			if strike.Location != nearMiss {
				return false
			}
			injury := s.hit(d, nearMiss, strike.Damage, strike.Kind)
			if turns := s.turnsLost(); turns != want.turns || int32(s.now.body[end]) != 20-strike.Damage {
				t.Fatalf("%s: costs %d turns and leaves %v", keys, turns, s.stands())
			}
			return injury == rules.Bloodied
		})
		if !near(hurt, want.hurt) {
			t.Errorf("%s: a near miss hurts with a chance of %v, want %v", keys, hurt, want.hurt)
		}
	}
}
