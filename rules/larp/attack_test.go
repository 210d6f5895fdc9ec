package larp

import (
	"testing"

	"example.com/duelsim/internal/rulestest"
	"example.com/duelsim/rules"
)

func TestChanceToLand(t *testing.T) {
	for keys, want := range map[string]float64{
		"":                              0.70 * 0.65,
		"b.shield=true":                 0.70 * 0.45,
		"a.keys.hit=96":                 0.95 * 0.65,
		"a.keys.hit=4":                  0.05 * 0.65,
		"b.keys.parry=80 b.shield=true": 0.70 * 0.05,
		"a.keys.hits_lost.right_arm=2":  0.70 * 0.65,
		"a.keys.hits_lost.right_arm=3":  0.50 * 0.65,
		"a.keys.hits_lost.left_arm=3":   0.70 * 0.65,
		"a.keys.hits_lost.left_arm=3 a.keys.two_handed=true":                              0.50 * 0.65,
		"a.keys.hits_lost.left_leg=3 a.keys.hit=110":                                      0.90 * 0.65,
		"a.keys.hits_lost.left_leg=3 a.keys.hits_lost.right_arm=3 rules.limbs_to_faint=3": 0.30 * 0.65,

		"b.shield=true b.keys.hits_lost.left_arm=3":                 0.70 * 0.55,
		"b.keys.shield=15 b.keys.hits_lost.left_arm=3":              0.70 * 0.58,
		"b.shield=true b.keys.hits_lost.left_arm=6":                 0.70 * 0.65,
		"b.shield=true b.keys.hits_lost.right_arm=3":                0.70 * 0.85,
		"b.shield=true b.keys.hits_lost.left_leg=3 b.keys.parry=10": 0.70 * 0.80,

		"a.keys.attack=arrow":                                            0.70 * 0.95,
		"a.weapon_keys.attack=arrow b.shield=true":                       0.70 * 0.75,
		"a.keys.attack=arrow b.keys.parry=0":                             0.70 * 0.95,
		"a.keys.attack=spell b.shield=true a.keys.hit=0":                 1,
		"rules.void_blows=20%":                                           0.70 * 0.65 * 0.8,
		"rules.void_blows=20% a.keys.void_blows=0.5 a.keys.attack=spell": 0.5,
	} {
		if got := begin(t, keys).chanceToLand(); !near(got, want) {
			t.Errorf("%s: got %v, want %v", keys, got, want)
		}
	}
}

func TestADroppedWeapon(t *testing.T) {
	for _, keys := range []string{"", "a.keys.attack=arrow"} {
		b := begin(t, keys)
		if b.call(rightArm, 3); !near(b.chanceToLand(), 0.70) {
			t.Errorf("%s: a dropped weapon stops something", keys)
		}
		first, second := b.b.Turn(rulestest.Lucky(), false), b.b.Turn(rulestest.Lucky(), false)
		if first.Attacks != 0 || second != (rules.Action{Attacks: 1, Skill: 50}) {
			t.Errorf("%s: the next turns are %+v and %+v", keys, first, second)
		}
	}
}

func TestLocations(t *testing.T) {
	for keys, want := range map[string][5]float64{
		"":                    {0.4, 0.15, 0.15, 0.15, 0.15},
		"a.keys.attack=arrow": {0.4, 0.15, 0.15, 0.15, 0.15},
		"rules.shares.body=0": {0, 0.25, 0.25, 0.25, 0.25},
		"a.keys.attack=spell": {body: 1},
		"a.keys.attack=spell a.keys.spell_location=left_leg": {leftLeg: 1},
	} {
		b := begin(t, keys)
		odds := rulestest.Odds(func(d *rules.Dice) rules.Strike { return b.offence.Strike(d, rules.Hit) })
		for location, share := range want {
			if got := odds[rules.Strike{Location: int32(location), Damage: 2}]; !near(got, share) {
				t.Errorf("%s: the %s has %v, want %v", keys, locations[location], got, share)
			}
		}
	}
}

func TestAttackRates(t *testing.T) {
	for rate, want := range map[string][5]int32{
		"1":   {1, 1, 1, 1, 1},
		"0.5": {0, 1, 0, 1, 0},
		"0.6": {0, 1, 0, 1, 1},
		"1.5": {1, 2, 1, 2, 1},
		"16":  {16, 16, 16, 16, 16},
	} {
		f := begin(t, "a.weapon_keys.attack_rate="+rate).a
		var got [5]int32
		for i := range got {
			got[i] = f.Turn(rulestest.Lucky(), false).Attacks
		}
		if got != want {
			t.Errorf("a rate of %s gives %v, want %v", rate, got, want)
		}
	}
}
