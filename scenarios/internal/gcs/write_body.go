package gcs

import (
	"fmt"
	"strings"
)

func (im *importer) writeBodyFile() {
	if a := im.readAnatomy(); a.top != nil {
		im.writeBody(a)
	} else {
		im.line("\n[gurps.body]")
	}
}

func (im *importer) writeBody(a anatomy) {
	im.line("\n# Assumed: each `count`, and that it takes the loss of half its legs to down this body (legs_to_fall).")
	im.writeTable("gurps.body", a.top, nil)
}

func (im *importer) writeTable(path string, t *table, own []string) {
	im.line("[" + path + "]")
	for _, pair := range own {
		im.line(pair)
	}
	im.set("roll", quote(t.roll), "")
	// The order of the rows is their meaning, and TOML puts tables with headers after all other keys.
	headed := false
	for i, e := range t.entries {
		headed = headed || e.sub != nil
		switch whole := path + ".locations." + e.name; {
		case e.sub != nil:
			im.line("")
			im.writeTable(whole, e.sub, e.pairs())
		case headed:
			im.line(strings.Join(append([]string{"\n[" + whole + "]"}, e.pairs()...), "\n"))
		default:
			if i == 0 {
				im.line("\n[" + path + ".locations]")
			}
			im.set(e.name, e.inline(), "")
		}
	}
}

func (e *entry) inline() string {
	if pairs := e.pairs(); len(pairs) > 0 {
		return "{ " + strings.Join(pairs, ", ") + " }"
	}
	return "{}"
}

// pairs returns the keys that differ from their defaults.
func (e *entry) pairs() (pairs []string) {
	add := func(key string, n, usual int) {
		if n != usual {
			pairs = append(pairs, fmt.Sprintf("%s = %d", key, n))
		}
	}
	if e.sameAs != "" {
		pairs = append(pairs, "same_as = "+quote(e.sameAs))
		add("slots", e.slots, 0)
		return pairs
	}
	if e.name != e.kind && e.name != "right_"+e.kind && e.name != "left_"+e.kind {
		pairs = append(pairs, "kind = "+quote(e.kind))
	}
	add("slots", e.slots, 0)
	add("count", e.count, 1)
	add("to_hit", e.toHit, kinds[e.kind].toHit)
	add("extra_dr", e.extraDR, kinds[e.kind].extraDR)
	return pairs
}
