package scenarios

import (
	"regexp"
	"slices"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/rules"
)

// A Change sets one dotted key, as --set does. It wins over the scenario's files and over earlier changes.
//
// Value is TOML if it starts with a bracket, a brace or a quote, and else bare text. A path in it is relative to the
// working folder. A key that names an entry of a table or list, such as b.gurps.dr.torso, keeps the other entries.
type Change struct {
	Key, Value string
	Place      rules.Place // where it was given, for messages; the zero Place stands for --set
}

// ParseChange reads KEY=VALUE, which was given at place. The error is a [rules.Faults].
func ParseChange(assignment string, place rules.Place) (Change, error) {
	key, value, ok := strings.Cut(assignment, "=")
	if !ok {
		return Change{}, rules.Faults{{Place: place, Problem: text.Quote(assignment) + " has no value", Fix: "write KEY=VALUE, as in a.size=12"}}
	}
	return Change{strings.TrimSpace(key), strings.TrimSpace(value), place}, nil
}

// String returns KEY=VALUE.
func (c Change) String() string { return c.Key + "=" + c.Value }

// An edit is a parsed change. One for both fighters has become two.
type edit struct {
	path  []string
	value rules.Value
}

func (c Change) edits(found *findings) []edit {
	if c.Place.File == "" {
		c.Place.File = "--set"
	}
	path, ok := splitKey(c.Key)
	if !ok {
		found.refuse(c.Place, "", text.Quote(c.Key)+" is not a key", "write names joined by dots, as in a.size")
		return nil
	}
	value := scalar(c.Value, c.Place)
	if looksLikeTOML(c.Value) {
		table, faults := parseTOML("value = "+c.Value, func(int, int) rules.Place { return c.Place })
		if len(faults) > 0 || len(table.Items) != 1 {
			found.refuse(c.Place, c.Key, text.Quote(c.Value)+" is not a whole list, table or quoted text",
				`write it like [20, 40], { default = 4, face = 0 } or "text", with any words in quotes`)
			return nil
		}
		value = table.Items[0]
	}
	return edit{path, value}.spread(found)
}

func looksLikeTOML(value string) bool { return value != "" && strings.Contains(`[{"'`, value[:1]) }

// sectionDepths holds how many names it takes to reach a table of plain keys, such as weapons.NAME.GAME.
var sectionDepths = map[string]int{"a": 2, "b": 2, "both": 2, "weapons": 3, "armours": 3, "rules": 2, "duel": 1, "campaign": 1, "sweep": 1}

// spread turns an edit of a whole section into edits of its keys, so that it keeps the others as a file would.
func (e edit) spread(found *findings) (edits []edit) {
	key, depth := joinKey(e.path...), sectionDepths[e.path[0]]
	switch {
	case e.path[0] == "base":
		found.refuse(e.value.Place, key, "a scenario's base cannot be changed from outside", "run that scenario, or set a.base or b.base for a fighter")
	case len(e.path) <= depth && e.value.Shape == rules.Table:
		for _, item := range e.value.Items {
			edits = append(edits, edit{append(slices.Clip(e.path), item.Name), item}.spread(found)...)
		}
	case len(e.path) < depth && e.path[0] != "rules":
		found.refuse(e.value.Place, key, text.Quote(e.value.String())+" is not a table", "set one of its keys, such as "+exampleKey(e.path))
	case e.path[0] == "both":
		for _, side := range sides {
			edits = append(edits, edit{slices.Concat([]string{side}, e.path[1:]), e.value})
		}
	case e.path[0] == "sweep" && len(e.path) > 2:
		edits = []edit{{[]string{"sweep", joinKey(e.path[1:]...)}, e.value}}
	default:
		edits = []edit{e}
	}
	return edits
}

func exampleKey(path []string) string {
	if len(path) < sectionDepths[path[0]]-1 {
		path = append(slices.Clip(path), "NAME")
	}
	return text.Quote(joinKey(path...) + ".base")
}

// under returns the edits of keys within a table, with their paths from there.
func under(edits []edit, path ...string) (inner []edit) {
	for _, e := range edits {
		if len(e.path) > len(path) && slices.Equal(e.path[:len(path)], path) {
			inner = append(inner, edit{e.path[len(path):], e.value})
		}
	}
	return inner
}

var keyPart = regexp.MustCompile(`^\s*(?:"([^"]*)"|'([^']*)'|([^."'\s][^."]*?))\s*(\.|$)`)

// splitKey splits a dotted key. A name that holds a dot is in quotes.
func splitKey(key string) (path []string, ok bool) {
	for len(path) < maxNesting-1 {
		part := keyPart.FindStringSubmatch(key)
		if part == nil {
			break
		}
		path, key = append(path, part[1]+part[2]+part[3]), key[len(part[0]):]
		if part[4] == "" {
			return path, true
		}
	}
	return nil, false
}

func joinKey(path ...string) string {
	parts := slices.Clone(path)
	for i, name := range parts {
		if strings.Contains(name, `"`) {
			parts[i] = "'" + name + "'"
		} else if name == "" || strings.Contains(name, ".") {
			parts[i] = `"` + name + `"`
		}
	}
	return strings.Join(parts, ".")
}

// patch applies an edit within a fighter, weapon or armour. Where it names one location of a value such as armour,
// the other locations keep what they had.
func (lib *library) patch(owner rules.Value, holder holder, e edit) rules.Value {
	parent := e.path[:len(e.path)-1]
	if had, given := find(owner, parent...); len(parent) >= 2 && (!given || had.Shape == rules.Scalar) && lib.byLocation(holder, parent) {
		if !given {
			had = scalar("derived", e.value.Place)
		}
		owner = put(owner, parent, with(rules.Value{Place: e.value.Place}, "default", had))
	}
	return put(owner, e.path, e.value)
}

// byLocation asks a game whether it reads a key by location. Only such a key takes default = "derived".
func (lib *library) byLocation(holder holder, path []string) bool {
	game := slices.Index(lib.ids, path[0])
	return game >= 0 && lib.located.get(holderNames[holder]+"."+joinKey(path...), func() bool {
		var plain side
		plain.fighter = rules.ReadFighter(rules.NewSheet("", rules.Value{}), "")
		plain.tables[holder] = put(rules.Value{}, append(slices.Clip(path), "default"), scalar("derived", rules.Place{}))
		frame := rules.ReadFrame(rules.NewSheet("", rules.Value{}))
		return len(derive(lib.games[game], frame, rules.Value{}, [2]side{plain, plain}).sheets[0][holder].Faults()) == 0
	})
}
