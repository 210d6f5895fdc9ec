package traveller

import (
	"testing"

	"example.com/duelsim/internal/rulestest"
	"example.com/duelsim/rules"
)

func (s *subject) rest(days int32) rules.Recovery {
	return s.Rest(rulestest.Unlucky(), s.wounds, rules.Care{Days: days, Skilled: true})
}

// concussed returns a subject after 1 damage to the head, which takes 2 Dex, and a concussion.
func concussed(t *testing.T, keys string, dice int32) *subject {
	s := enter(t, keys)
	s.hit(rulestest.Unlucky(), head, 1, dice)
	return s
}

func TestConcussion(t *testing.T) {
	for _, c := range []struct {
		keys  string
		dice  int32
		want  [4]int16
		out   rules.Cause
		marks uint8
	}{
		{"", 3, [4]int16{7, 5, 6, 5}, 0, 0},
		{"b.keys.int=3", 3, [4]int16{7, 5, 4, 3}, 0, 0},
		{"b.keys.int=2 b.keys.end=2", 2, [4]int16{7, 5, 1, 1}, 0, 0},
		{"b.keys.int=2 b.keys.end=2", 3, [4]int16{7, 5, 1, 0}, concussion, lastingLoss},
		{"b.keys.int=2 b.keys.end=2", 4, [4]int16{7, 5, 0, 0}, concussion, lastingLoss | coma},
		{"b.keys.int=2 b.keys.end=2", 9, [4]int16{7, 5, 0, 0}, concussion, lastingLoss | coma},
	} {
		s := concussed(t, c.keys, c.dice)
		if marks := s.Aftermath(rulestest.Lucky(), 5).Marks; s.stands() != c.want || s.out != c.out || marks != c.marks {
			t.Errorf("%+v: leaves %+v with marks %03b", c, s.core, marks)
		}
	}
}

func TestSeriousWound(t *testing.T) {
	for damage, want := range map[int32]uint8{13: 0, 14: seriousWound} {
		s := enter(t, "")
		s.graze(chest, damage)
		if got := s.Aftermath(rulestest.Lucky(), 5); got != (rules.Sequel{Marks: want}) {
			t.Errorf("%d damage gives %+v", damage, got)
		}
	}
}

func TestAConcussionHealsAPointADay(t *testing.T) {
	s := concussed(t, "", 5)
	s.graze(chest, 1)
	for day, want := range [][4]int16{{7, 5, 5, 5}, {7, 5, 6, 6}, {7, 5, 6, 7}} {
		if got := s.rest(1); s.stands() != want || got != (rules.Recovery{Days: 1}) {
			t.Errorf("day %d gives %+v and leaves %v, want %v", day+1, got, s.stands(), want)
		}
	}
}

func TestLastingLossAndComa(t *testing.T) {
	for _, c := range []struct {
		keys       string
		dice, days int32
		want       rules.Recovery
		stands     [4]int16
	}{
		{"b.keys.int=2 b.keys.end=2", 3, 30, rules.Recovery{Days: 6, Maimed: true}, [4]int16{7, 7, 2, 1}},
		{"b.keys.int=2 b.keys.end=2", 4, 10, rules.Recovery{Days: 4 + 6, Maimed: true}, [4]int16{7, 7, 1, 1}},
		{"b.keys.int=2 b.keys.end=2", 4, 9, rules.Recovery{Days: 9, Maimed: true, Unfit: true}, [4]int16{7, 7, 1, 1}},
		{"b.keys.int=1 b.keys.end=1", 2, 30, rules.Recovery{Days: 2 + 6, Maimed: true, Unfit: true}, [4]int16{7, 5, 0, 0}},
	} {
		s := concussed(t, c.keys, c.dice)
		if got := s.rest(c.days); got != c.want || s.stands() != c.stands {
			t.Errorf("%+v: gives %+v and leaves %v", c, got, s.stands())
		}
		if s.Start(s.wounds); *s.fighter != (fighter{stats: s.stats, core: core{now: s.born}, base: s.born}) {
			t.Errorf("%+v: a new career starts as %+v", c, s.fighter)
		}
	}
}

func TestWoundsHeal(t *testing.T) {
	for _, c := range []struct {
		location, damage int32
		care             rules.Care
		want             rules.Recovery
		awkward          bool
	}{
		{chest, 7, rules.Care{Days: 30, Skilled: true}, rules.Recovery{Days: 21}, false},
		{chest, 7, rules.Care{Days: 100}, rules.Recovery{Days: 42}, false},
		{chest, 7, rules.Care{Days: 2, Skilled: true}, rules.Recovery{Days: 2, Unfit: true}, false},
		{chest, 7, rules.Care{Days: 3, Skilled: true}, rules.Recovery{Days: 3}, false},
		{upperRightArm, 8, rules.Care{Days: 5, Skilled: true}, rules.Recovery{Days: 5}, true},
		{upperRightArm, 8, rules.Care{Days: 6, Skilled: true}, rules.Recovery{Days: 6}, false},
		{upperRightArm, 14, rules.Care{Days: 1000, Skilled: true}, rules.Recovery{Days: 42, Maimed: true}, true},
	} {
		s := enter(t, hardy)
		s.graze(c.location, c.damage)
		if got := s.Rest(rulestest.Lucky(), s.wounds, c.care); got != c.want || s.awkward() != c.awkward || s.turnsLost() > 0 {
			t.Errorf("%+v: gives %+v and leaves %+v", c, got, s.core)
		}
	}
}
