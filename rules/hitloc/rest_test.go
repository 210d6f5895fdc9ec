package hitloc

import (
	"fmt"
	"testing"

	"example.com/duelsim/rules"
)

func (s subject) rest(days int32, skilled bool) rules.Recovery {
	return s.Rest(passing(), s.wounds, rules.Care{Days: days, Skilled: skilled})
}

func TestNaturalHealing(t *testing.T) {
	for days, left := range []int32{5, 5, 4, 4, 3} {
		s := enter(t)
		s.hit(passing(), "chest", 5)
		want(t, "days", s.rest(int32(days), true), rules.Recovery{Days: int32(days)})
		want(t, fmt.Sprint("left after days: ", days), s.total("chest"), left)
	}
	s := enter(t, "a.wounded=50%")
	s.hit(passing(), "chest", 5)
	want(t, "15 hit points", s.rest(10_000, true), rules.Recovery{Days: 30})
	want(t, "as new", s.core, core{})
	want(t, "nothing to heal", s.rest(10_000, true), rules.Recovery{})
}

// A crippled leg here has lost 10 hit points and bled 1 more, and a severed one 15 and 2.
func TestCare(t *testing.T) {
	type after struct {
		rules.Recovery
		downed      bool
		total, loss int32
	}
	const crippling, severing = 10, 15
	for _, c := range []struct {
		damage, days int32
		unskilled    bool
		spell        string
		want         after
	}{
		{crippling, 30, false, "quickheal=1", after{rules.Recovery{Days: 22}, false, 0, 0}},
		{crippling, 19, false, "quickheal=1", after{rules.Recovery{Days: 19}, true, 1, 1}},
		{crippling, 30, true, "quickheal=1", after{rules.Recovery{Days: 22, Maimed: true}, false, 0, 1}},
		{crippling, 30, false, "quickheal=4", after{rules.Recovery{Days: 6}, false, 0, 0}},
		{crippling, 0, false, "cure_wounds=11", after{rules.Recovery{}, true, 0, 1}},
		{crippling, 30, false, "cure_wounds=11", after{rules.Recovery{Days: 20}, false, 0, 0}},
		{crippling, 0, true, "heal=9", after{rules.Recovery{}, true, 1, 1}},
		{crippling, 0, true, "heal=10", after{rules.Recovery{}, false, 0, 0}},
		{crippling, 0, true, "set_bones=true", after{rules.Recovery{}, false, 10, 0}},
		{severing, 999, false, "heal=100", after{rules.Recovery{Maimed: true}, true, 15, 0}},
		{severing, 999, false, "set_bones=true", after{rules.Recovery{Days: 4, Maimed: true}, true, 15, 0}},
		{severing, 29, false, "regrow_limb=true", after{rules.Recovery{Days: 29}, true, 1, 0}},
		{severing, 99, false, "regrow_limb=true", after{rules.Recovery{Days: 34}, false, 0, 0}},
		{severing, 0, true, "regeneration=true", after{rules.Recovery{}, false, 0, 0}},
	} {
		s := enter(t, "rules.healing."+c.spell)
		s.hit(passing(), "left_leg", c.damage)
		r := s.rest(c.days, !c.unskilled)
		want(t, fmt.Sprint(c.damage, c.days, c.spell), after{r, s.downed(), s.total("left_leg"), s.loss()}, c.want)
	}
}

func TestOldWoundsDoNotBleed(t *testing.T) {
	s := enter(t)
	s.hit(passing(), "right_arm", 12)
	s.hit(passing(), "left_leg", 10)
	s.hit(passing(), "abdomen", 12)
	s.rest(0, true)
	want(t, "awkward, downed and a broken leg's pain", s.Turn(failing(), true).Skill, 14-4-4-1)
	want(t, "General Damage", s.general, 15)
	s.hit(passing(), "left_leg", 5)
	s.Turn(passing(), false)
	want(t, "a new severance bleeds", s.general, 35)

	clear(s.wounds.Parts)
	s.Start(s.wounds)
	want(t, "a new career", s.old, scars{})
	want(t, "its loss", s.oldLoss, 0)
}

func TestBleedingUntilHelpComesMustHeal(t *testing.T) {
	s := enter(t)
	s.hit(passing(), "left_leg", 10)
	s.Aftermath(passing(), 5)
	want(t, "10 hit points and 30%", s.rest(100, true).Days, 32)
}

func TestBrokenChestKeepsAFighterAway(t *testing.T) {
	for days, unfit := range map[int32]bool{31: true, 32: false} {
		s := enter(t)
		s.hit(passing(), "chest", 16)
		want(t, fmt.Sprint(days), s.rest(days, true).Unfit, unfit)
	}
}

func TestTheLargestBodyRestsUntilItsLastLocationIsWhole(t *testing.T) {
	var names []string
	for i := range rules.MaxLocations {
		names = append(names, fmt.Sprint("chest", i))
	}
	s := enter(t, monster(names...)...)
	s.hit(passing(), names[len(names)-1], 5)
	want(t, "days", s.rest(3, true), rules.Recovery{Days: 3})
}
