package gcs

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

var between = regexp.MustCompile(`\s*(?:[,/&]|\band\b)\s*`)

// typesIn returns the damage types that a key of a location's DR names.
func typesIn(key string) (types []string) {
	for _, word := range between.Split(strings.ToLower(strings.TrimSpace(key)), -1) {
		for _, t := range damageTypes {
			piercing := (word == "pi" || word == "piercing") && strings.HasPrefix(t.name, "pi")
			burning := (word == "burn" || word == "burning") && t.name == "tbb"
			if word == t.name || word == t.word || piercing || burning {
				types = append(types, t.name)
			}
		}
	}
	return types
}

// A resistance is a location's DR as GCS gives it: with what the location adds, and each type as a difference.
type resistance struct {
	given       bool
	all         int
	differences map[string]int
	unknown     []string // keys that name no damage type
}

func resistanceOf(dr map[string]number) resistance {
	r := resistance{given: dr != nil, all: dr["all"].whole(), differences: map[string]int{}}
	for _, key := range slices.Sorted(maps.Keys(dr)) {
		types := typesIn(key)
		for _, t := range types {
			r.differences[t] = (number(r.differences[t]) + dr[key]).whole()
		}
		if types == nil && key != "all" && dr[key] != 0 {
			r.unknown = append(r.unknown, key)
		}
	}
	return r
}

// against returns the DR against a damage type, or against all if that is empty.
func (e *entry) against(damageType string) int {
	return max(0, e.dr.all+e.dr.differences[damageType]-e.extraDR)
}

func (a anatomy) torsoDR() int { return a.torso().against("") }

func (im *importer) writeDR(a anatomy) {
	var unknown []string
	for _, e := range a.all {
		unknown = append(unknown, e.dr.unknown...)
	}
	im.warnOf("DR against these is not modelled", unknown)
	if !slices.ContainsFunc(a.all, func(e *entry) bool { return e.dr.given }) {
		im.warn("the sheet has no calculated DR, so it counts as 0", saveAgain)
	}
	if slices.ContainsFunc(a.all, func(e *entry) bool { return e.kind == "vitals" && e.against("") < a.torsoDR() }) {
		im.warn("the sheet gives the vitals less DR than the torso, but they have the torso's", "")
	}

	general := a.drTable("")
	im.line("# DR is without what a location adds of its own, such as the skull's 2.")
	im.set("dr", general, "")
	for _, t := range damageTypes {
		if table := a.drTable(t.name); table != general {
			key := t.name
			if strings.Contains(key, "+") {
				key = quote(key)
			}
			im.set("dr_against."+key, table, "")
		}
	}
}

// drTable returns DR by location, with the torso's as the default.
func (a anatomy) drTable(damageType string) string {
	usual := a.torso().against(damageType)
	pairs := []string{fmt.Sprintf("default = %d", usual)}
	for _, e := range a.all {
		if dr := e.against(damageType); dr > usual || dr < usual && e.kind != "vitals" {
			pairs = append(pairs, fmt.Sprintf("%s = %d", e.name, dr))
		}
	}
	if len(pairs) == 1 {
		return fmt.Sprint(usual)
	}
	return "{ " + strings.Join(pairs, ", ") + " }"
}
