package hitloc

import (
	"fmt"
	"math"
	"testing"

	"example.com/duelsim/internal/rulestest"
	"example.com/duelsim/rules"
)

type causes = map[rules.Cause]float64

func TestDerivedFighter(t *testing.T) {
	s := enter(t, "a.size=11", "a.constitution=12", "a.skill=15", "a.shield=true", "a.strength=9")
	want(t, "hp, attack, parry, shield", [4]int32{s.hp, s.attack, s.parry, s.shield}, [4]int32{23, 17, 8, 3})
	want(t, "damage", s.damage.String(), "1d6+1d4-1")
	want(t, "attack at the limit of skill", enter(t, "a.skill=1000").attack, 1002)
}

// At 100 hit points a tier's percent is its threshold. Co 10 passes half its checks.
func TestVitalThresholds(t *testing.T) {
	for _, c := range []struct {
		location string
		damage   int32
		want     causes
	}{
		{"head", 14, causes{0: 1}},
		{"head", 15, causes{knockout: .5, headWound: .5}},
		{"head", 29, causes{knockout: .5, headWound: .5}},
		{"head", 30, causes{decapitation: 1}},
		{"chest", 79, causes{0: 1}},
		{"chest", 80, causes{chestBroken: .5, chestWound: .5}},
		{"chest", 159, causes{chestBroken: .5, chestWound: .5}},
		{"chest", 160, causes{chestDestroyed: 1}},
		{"abdomen", 59, causes{0: 1}},
		{"abdomen", 60, causes{0: .5, abdomenWound: .5}},
		{"abdomen", 119, causes{0: .5, abdomenWound: .5}},
		{"abdomen", 120, causes{abdomenDestroyed: 1}},
	} {
		s := enter(t, "a.keys.hp=100")
		wantOdds(t, fmt.Sprint(c.location, c.damage), s.odds(func(d *rules.Dice) {
			if s.hit(d, c.location, c.damage); s.out == 0 {
				s.Turn(d, false)
			}
		}), c.want)
	}
}

func TestLimbThresholds(t *testing.T) {
	const sound, crippled, severed = rules.Injury(0), rules.Crippled, rules.Crippled | rules.Severed
	byTier := []map[rules.Injury]float64{{sound: 1}, {sound: .5, crippled: .5}, {crippled: .5, severed: .5}, {severed: 1}}
	for limb, tiers := range map[string][]int32{"left_arm": {20, 40, 60}, "right_leg": {25, 50, 75}} {
		s := enter(t, "a.keys.hp=100")
		for i, threshold := range tiers {
			for at := range 2 {
				damage := threshold - 1 + int32(at)
				got := oddsOf(s, func(d *rules.Dice) rules.Injury { return s.hit(d, limb, damage) & severed })
				wantOdds(t, fmt.Sprint(limb, damage), got, byTier[i+at])
			}
		}
	}
}

func TestThresholdsRoundUpAndFallWithGeneralDamage(t *testing.T) {
	want(t, "15% of 23", enter(t, "a.keys.hp=23").threshold(15, 0), 4)
	want(t, "the largest", enter(t, "a.keys.hp=10000").threshold(1000, 0), 100_000)
	s := enter(t, "a.keys.hp=100", "a.wounded=40%", "a.keys.armour=2")
	s.hit(passing(), "head", 2+8)
	want(t, "8 is under 15% of 60", s.out, 0)
	want(t, "armour stops a blow", s.hit(passing(), "head", 2), 0)
	s.hit(passing(), "head", 2+1)
	want(t, "9 reaches it", s.out, knockout)
}

func TestLimbsBleedAndHurt(t *testing.T) {
	s := enter(t, "a.shield=true")
	want(t, "guard", s.Guard().Defence, 7+3)
	want(t, "injury", s.hit(passing(), "right_arm", 8), rules.Bloodied|rules.Crippled|rules.Awkward)
	want(t, "crippled", [2]int32{int32(s.general), s.pain}, [2]int32{5, 2})
	want(t, "no parry without a weapon", s.Guard().Kind, unready)
	want(t, "fetches the weapon", s.Turn(passing(), false), rules.Action{})
	want(t, "pain 2 and awkward", s.Turn(passing(), true).Skill, 14-2-4)
	want(t, "a minute's bleeding", s.general, 10)
	want(t, "no shield", s.Guard().Defence, 7-2-4)

	wantOdds(t, "pain 3", s.odds(func(d *rules.Dice) { s.hit(d, "right_arm", 4) }), causes{0: .5, painCollapse: .5})
	want(t, "injury", s.hit(passing(), "right_arm", 4), rules.Bloodied|rules.Severed)
	s.Turn(passing(), true)
	want(t, "10 at once and 10 a round", s.general, 30)
	want(t, "a blow on the stump", s.hit(failing(), "right_arm", 9), 0)
	s.hit(passing(), "left_leg", 10)
	want(t, "pain 5, 35% lost, awkward and downed", s.handicap(), 5+1+4+4)
}

func TestArms(t *testing.T) {
	want(t, "left arm", enter(t).hit(passing(), "left_arm", 8)&rules.Awkward, 0)
	s := enter(t, "a.keys.two_handed=true")
	want(t, "left arm of two", s.hit(passing(), "left_arm", 8)&rules.Awkward, rules.Awkward)
	s.hit(passing(), "right_arm", 8)
	want(t, "both", s.Out(), noArms)
}

func TestPainChecks(t *testing.T) {
	s := enter(t, "a.strength=20", "a.dexterity=20")
	s.hit(passing(), "left_leg", 20)
	wantOdds(t, "pain 6", s.odds(func(d *rules.Dice) { s.hit(d, "right_leg", 20) }), causes{painFaint: .5, painCollapse: .25, 0: .25})
	s.hit(passing(), "right_leg", 20)
	wantOdds(t, "no more pain", s.odds(func(d *rules.Dice) { s.hit(d, "chest", 1) }), causes{0: 1})
	s.hit(passing(), "left_arm", 20)
	wantOdds(t, "pain 10", s.odds(func(d *rules.Dice) { s.hit(d, "abdomen", 10) }),
		causes{painDeath: .5, painFaint: .25, painCollapse: .125, 0: .125})
}

func TestGeneralDamageTiers(t *testing.T) {
	for general, c := range map[int][2]int32{24: {0, 100}, 25: {1, 100}, 49: {1, 100}, 50: {2, 75}, 74: {2, 75}, 75: {3, 50}, 89: {3, 50}, 90: {6, 25}} {
		s := enter(t, fmt.Sprint("a.keys.general_damage=", general))
		want(t, fmt.Sprint("loss and movement at ", general), [2]int32{s.loss(), s.movementAllowance()}, c)
	}
	s := enter(t, "a.keys.hp=100")
	for damage, odds := range map[int32]causes{89: {0: 1}, 90: {0: .5, faint: .5}, 99: {0: .5, faint: .5}, 100: {areaSpell: 1}} {
		wantOdds(t, fmt.Sprint(damage), s.odds(func(d *rules.Dice) { s.hit(d, wholeBodyName, damage) }), odds)
	}
	for dexterity, cause := range map[int]rules.Cause{2: weakness, 3: 0} {
		s := enter(t, "a.wounded=50%", fmt.Sprint("a.dexterity=", dexterity))
		s.Turn(passing(), false)
		want(t, "collapse", s.Out(), cause)
	}
}

func TestAttackOdds(t *testing.T) {
	for key, chance := range map[string]float64{"a.skill=12": .7 * .65, "a.keys.attack=40": .95 * .65, "a.keys.attack=0": .05 * .65, "a.keys.parry=30": .7 * .05} {
		s := enter(t, key)
		action, guard := s.Turn(passing(), false), s.Guard()
		got := rulestest.Odds(func(d *rules.Dice) rules.Aim { return s.match.Sides[0].Offence.Attack(d, action, guard) })
		wantOdds(t, key, got, map[rules.Aim]float64{rules.Hit: chance, rules.Miss: 1 - chance})
	}
}

func (s subject) diesUnaided(minutes int32) float64 {
	return oddsOf(s, func(d *rules.Dice) bool { return s.Aftermath(d, minutes).Dies })[true]
}

func TestAftermath(t *testing.T) {
	s := enter(t)
	s.hit(passing(), "left_arm", 8)
	want(t, "5% and 18 minutes of 5%", s.diesUnaided(18), 0)
	want(t, "and a 19th", s.diesUnaided(19), 1)

	s = enter(t)
	s.hit(passing(), "chest", 16)
	want(t, "slow chest", s.diesUnaided(5), 0)
	s.grave |= only(s.at("chest"))
	s.noteEffects()
	want(t, "fast chest", [2]float64{s.diesUnaided(1), s.diesUnaided(2)}, [2]float64{0, 1})

	s = enter(t, "rules.bleeding.abdomen_per_round=0", "a.keys.co=19")
	s.hit(passing(), "abdomen", 12)
	for _, minutes := range []int32{0, 1, 20, 10_000} {
		if got, exact := s.diesUnaided(minutes), 1-math.Pow(.95, 10*float64(minutes)); math.Abs(got-exact) > 1e-9 {
			t.Errorf("%d minutes of checks: got %v, want %v", minutes, got, exact)
		}
	}
}

func TestCertainAftermathAsksNoDice(t *testing.T) {
	for _, keys := range [][]string{nil, {"rules.retest_on_bleeding=true"}, {"a.keys.regeneration=1"},
		{"rules.always_fails=21", "a.keys.co=20", "rules.bleeding.abdomen_per_round=0"}} {
		s := enter(t, keys...)
		s.hit(passing(), "abdomen", 12)
		oddsOf(s, func(d *rules.Dice) bool {
			s.Aftermath(d, 10_000)
			want(t, fmt.Sprint("share of the luck left with ", keys), d.Likelihood(), 1)
			return true
		})
	}
}

func TestReplayShowsThresholdsAndState(t *testing.T) {
	s := enter(t, "a.wounded=50%", "a.keys.armour=1")
	told(t, passing(), func(d *rules.Dice) { s.hit(d, "left_leg", 6) },
		"6 damage less armour 1 is 5", "less 50% General Damage start at 3, 5 and 8: the 50% tier is reached",
		"Co check against severance", "now: left leg crippled, General Damage 55%, bleeding 5% a minute, pain 2",
		"Movement Allowance 75%, downed, handicap 8")
}

func TestAHugeFightersHarmsHaveTheTiersOfTheirTotals(t *testing.T) {
	s := enter(t, "a.keys.hp=1777")
	for _, name := range []string{"head", "right_arm", "chest"} {
		at, harms := s.at(name), map[int32]bool{}
		for total := int32(1); total < 3000; total++ {
			rounded := s.thresholdUnder(at, total)
			harms[rounded] = true
			for general := range int16(100) {
				if s.tier(at, rounded, general) != s.tier(at, total, general) {
					t.Fatalf("%d to the %s counts as %d, which differs at %d%% General Damage", total, name, rounded, general)
				}
			}
		}
		want(t, "no more than a harm for each tier and percent", len(harms) <= 1+100*len(s.locations[at].tiers), true)
	}
}
