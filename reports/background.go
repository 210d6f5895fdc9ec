package reports

import (
	"fmt"
	"slices"
	"strings"

	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
)

// addBackground ends a page with what lies behind its figures: the fighters, the games, the house rules, the assumed
// rules and the whole scenario.
func (r *Report) addBackground(s *scenarios.Scenario) {
	settings := s.Settings()
	shown := r.section("Fighters and rules", onPage, fightersTable(s.Fighters()), gamesTable(s.Matches()))
	isRule := func(s rules.Setting) bool {
		return strings.HasPrefix(s.Key, "rules.") || strings.HasPrefix(s.Key, "duel.")
	}
	forOneGame := func(setting rules.Setting) bool {
		path := strings.Split(setting.Key, ".")
		return len(path) > 2 && slices.Contains(sideNames[:], path[0])
	}
	house := newTable("House rules, and what is set for one game alone", "key", "value", "in place of", "meaning")
	assumed := newTable("", "key", "value", "meaning")
	for _, s := range settings {
		if (isRule(s) || forOneGame(s)) && s.Given && s.Value != s.Default {
			house.row(s.Key, s.Value, s.Default, s.Help)
		}
		if isRule(s) && s.Origin == rules.Assumed {
			assumed.row(s.Key, s.Value, s.Help)
		}
	}
	if len(house.rows) > 0 {
		shown.add(house)
	}
	shown.add(paragraph("The games' pages say where a blow lands and what the wound does, but not how to attack, parry or " +
		"take turns. Those rules come from the rest of each game or are assumed, and a ranking of the games rests partly " +
		"on them. Movement, tactics and fights of more than two are not modelled."))
	r.section("The assumed rules", foldedOnPage, assumed)
	derived := r.section("The fighters in each game's own terms", foldedOnPage)
	for _, m := range s.Matches() {
		derived.add(derivedTable(m, settings))
	}
	r.section("The whole scenario, which needs no other file", foldedOnPage, listing(r.scenario))
}

func fightersTable(fighters [2]rules.Fighter) *table {
	t := newTable("", "fighter", "size", "strength", "dexterity", "constitution", "intelligence", "skill", "weapon", "armour")
	for i, f := range fighters {
		r := t.row(nameOf(f)).aside(strings.Join(append([]string{"side " + sideNames[i]}, circumstances(f)...), ", "))
		for _, n := range []int32{f.Size, f.Strength, f.Dexterity, f.Constitution, f.Intelligence, f.Skill} {
			r.figure(fmt.Sprint(n))
		}
		if r.text(f.Weapon); f.Shield {
			r.aside("and a shield")
		} else if f.TwoHanded {
			r.aside("in both hands")
		}
		r.text(f.Armour)
	}
	return t
}

var sideNames = [2]string{"a", "b"}

func circumstances(f rules.Fighter) (words []string) {
	if f.Attacks > 1 {
		words = append(words, fmt.Sprintf("%d attacks a turn", f.Attacks))
	}
	if f.FromBehind {
		words = append(words, "attacks from behind")
	}
	if f.Wounded > 0 {
		words = append(words, fmt.Sprintf("starts %s wounded", f.Wounded))
	}
	return words
}

func gamesTable(matches []*rules.Match) *table {
	t := newTable("", "ruleset", "game", "from", "a round")
	for _, m := range matches {
		t.row(m.Game.ID, m.Game.Name, m.Game.Credit).figure(fmt.Sprintf("%d s", m.RoundSeconds))
	}
	return t
}

func derivedTable(m *rules.Match, settings []rules.Setting) *table {
	t := newTable(m.Game.ID, "key", nameOf(m.Sides[0].Fighter), nameOf(m.Sides[1].Fighter), "meaning")
	for _, s := range settings {
		for i, side := range sideNames {
			key, ok := strings.CutPrefix(s.Key, side+"."+m.Game.ID+".")
			if !ok {
				continue
			}
			at := slices.IndexFunc(t.rows, func(r *row) bool { return r.cells[0].text == key })
			if at < 0 {
				at = len(t.rows)
				t.row(key, "", "", s.Help)
			}
			t.rows[at].cells[1+i].text = s.Value
		}
	}
	return t
}
