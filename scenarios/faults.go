package scenarios

import (
	"cmp"
	"slices"
	"strings"

	"example.com/duelsim/rules"
)

// findings is what has been found wrong, or worth a warning, so far.
type findings struct {
	faults   rules.Faults
	warnings []rules.Fault
}

func (f *findings) refuse(place rules.Place, key, problem, fix string) {
	f.faults = append(f.faults, rules.Fault{Place: place, Key: key, Problem: problem, Fix: fix})
}

func (f *findings) warn(place rules.Place, key, problem, fix string) {
	f.warnings = append(f.warnings, rules.Fault{Place: place, Key: key, Problem: problem, Fix: fix})
}

func (f *findings) add(more findings) {
	f.faults, f.warnings = append(f.faults, more.faults...), append(f.warnings, more.warnings...)
}

func (f *findings) addSheet(s *rules.Sheet) { f.add(findings{s.Faults(), s.Warnings()}) }

func asError(faults rules.Faults) error {
	if len(faults) == 0 {
		return nil
	}
	return rules.Faults(tidy(faults))
}

// tidy puts faults in the order of their files, with those of flags last, and says each once.
func tidy(faults []rules.Fault) []rules.Fault {
	type sameness struct {
		place        rules.Place
		key, problem string
	}
	var kept []rules.Fault
	seen := map[sameness]int{}
	for _, f := range faults {
		same := sameness{f.Place, withinOwner(f.Key), f.Problem}
		i, repeated := seen[same]
		if !repeated {
			seen[same], kept = len(kept), append(kept, f)
		} else if strings.HasPrefix(kept[i].Key, "a.") && strings.HasPrefix(f.Key, "b.") {
			kept[i].Key = "both." + same.key
		}
	}
	slices.SortStableFunc(kept, func(x, y rules.Fault) int {
		if x.Place.Line == 0 || y.Place.Line == 0 {
			return cmp.Compare(y.Place.Line, x.Place.Line)
		}
		return cmp.Or(cmp.Compare(x.Place.File, y.Place.File), cmp.Compare(x.Place.Line, y.Place.Line), cmp.Compare(x.Place.Column, y.Place.Column))
	})
	return kept
}

// withinOwner returns a key without the fighter, weapon or armour that has it, since several may inherit one value.
func withinOwner(key string) string {
	switch first, rest, _ := strings.Cut(key, "."); first {
	case "a", "b":
		return rest
	case "weapons", "armours":
		_, rest, _ = strings.Cut(rest, ".")
		return rest
	}
	return key
}

func isUnknownKey(f rules.Fault) bool { return strings.HasPrefix(f.Problem, "unknown key ") }

// redirect points an unknown key to the table that has a key of that name, where no slip of the pen explains it.
func redirect(faults rules.Faults, settings []rules.Setting) {
	homes := map[string]string{"both": "both", "a": "a", "b": "b"}
	for _, s := range settings {
		if name := s.Key[strings.LastIndexByte(s.Key, '.')+1:]; homes[name] == "" {
			homes[name] = s.Key
		}
		if game, ok := strings.CutPrefix(s.Key, "rules."); ok {
			game, _, _ = strings.Cut(game, ".")
			homes[game] = "rules." + game
		}
	}
	for i, f := range faults {
		home := cmp.Or(inSameGame(f.Key, settings), homes[f.Key[strings.LastIndexByte(f.Key, '.')+1:]])
		if !isUnknownKey(f) || home == "" || home == f.Key || strings.HasPrefix(f.Fix, "did you mean") && strings.Contains(f.Key, ".") {
			continue
		}
		if !strings.Contains(home, ".") && f.Place.Line > 0 {
			faults[i].Fix = "it belongs at the top of a scenario, above the first [table]"
		} else {
			faults[i].Fix = "did you mean `" + home + "`?"
		}
	}
}

// inSameGame returns the house rule that a fighter's key was mistaken for, or the other way round, or "".
func inSameGame(key string, settings []rules.Setting) string {
	_, rest, _ := strings.Cut(key, ".")
	for _, s := range settings {
		if strings.Contains(rest, ".") && (s.Key == "rules."+rest || s.Key == "a."+rest) {
			return s.Key
		}
	}
	return ""
}
