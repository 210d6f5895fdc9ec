package scenarios

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/rules"
)

// TOML returns the scenario with its files and changes written in, which loads to the same duels with no other file.
// Only a sweep over files still names them, relative to the working folder. What came from a base file is now the
// fighter's own, and so wins over a base that a later change or sweep brings in.
func (s *Scenario) TOML() []byte {
	r := s.read(false)
	doc := rules.Value{}
	set := func(key, value string) { doc = with(doc, key, scalar(value, rules.Place{})) }
	set("format", strconv.Itoa(newestFormat))
	if title, ok := r.shared.Item("title"); ok {
		set("title", title.Text)
	}
	doc = with(doc, "rulesets", listOf(r.chosen))
	set("duels", strconv.FormatUint(s.duels, 10))
	set("seed", strconv.FormatUint(s.seed, 10))
	keep := func(name string) {
		if item, ok := r.shared.Item(name); ok {
			doc = with(doc, name, item)
		}
	}
	keep("duel")
	for i, side := range sides {
		doc = with(doc, side, s.writtenFighter(side, r.sides[i].tables[own]))
	}
	for _, kind := range []holder{weapon, armour} {
		doc = with(doc, holderNames[kind], r.racks[kind].written())
	}
	keep("rules")
	keep("campaign")
	doc = with(doc, "sweep", s.writtenSweep(r.shared))
	keep("expect")

	var b strings.Builder
	writeTable(&b, nil, doc)
	return []byte(b.String())
}

// writtenFighter writes a base in, unless the sweep swaps it: its keys would then win over every other base.
func (s *Scenario) writtenFighter(side string, table rules.Value) rules.Value {
	base, _ := table.Item("base")
	swept := slices.ContainsFunc(s.sweep, func(a Axis) bool { return a.Key == side+".base" || a.Key == "both.base" })
	if !swept || !slices.Contains(fighterShelf.names(), base.Text) {
		return without(table, "base")
	}
	file := fighterShelf.path(base.Text, "")
	table.Items = slices.DeleteFunc(slices.Clone(table.Items), func(v rules.Value) bool { return v.Place.File == file })
	return table
}

// written returns the user's own entries. Each keeps its base, so that a sweep over that still reaches it.
func (r *rack) written() (gear rules.Value) {
	for _, name := range r.own {
		table := r.tables[name]
		if base, ok := r.bases[name]; ok {
			table = with(uninherited(table, r.tables[base], keyDepth), "base", scalar(base, rules.Place{}))
		}
		table.Name = name
		gear.Items = append(gear.Items, table)
	}
	return gear
}

// uninherited undoes a merge: it returns what a table does not have from its base.
func uninherited(table, base rules.Value, depth int) rules.Value {
	items := table.Items
	table.Items = nil
	for _, item := range items {
		theirs, ok := base.Item(item.Name)
		if ok && reflect.DeepEqual(item, theirs) {
			continue
		}
		if depth > 1 && item.Shape == rules.Table {
			item = uninherited(item, theirs, depth-1)
		}
		table.Items = append(table.Items, item)
	}
	return table
}

func (s *Scenario) writtenSweep(shared rules.Value) (sweep rules.Value) {
	given, _ := shared.Item("sweep")
	for i, axis := range s.sweep {
		item, values := given.Items[i], make([]string, len(axis.Values))
		for j := range values {
			values[j] = axis.Change(j).Value
		}
		if !slices.Equal(values, axis.Values) {
			item = listOf(values)
		}
		item.Name = axis.Key
		sweep.Items = append(sweep.Items, item)
	}
	return sweep
}

func listOf(words []string) rules.Value {
	list := rules.Value{Shape: rules.List}
	for _, word := range words {
		list.Items = append(list.Items, scalar(word, rules.Place{}))
	}
	return list
}

// writeTable writes a table's values, and then its tables and [[expect]] under headers of their own. Within a game's
// table there are no more headers, since they would change the order of keys, which is that of a body's locations.
func writeTable(b *strings.Builder, path []string, table rules.Value) {
	var lines strings.Builder
	var sections []rules.Value
	for _, item := range table.Items {
		if len(path) == 0 && item.Name == "expect" || item.Shape == rules.Table && len(path) < 2 {
			sections = append(sections, item)
		} else {
			writeKey(&lines, text.TOMLKey(item.Name), item)
		}
	}
	if len(path) > 0 && lines.Len() > 0 || len(path) > 1 {
		fmt.Fprintf(b, "\n[%s]\n", strings.Join(path, "."))
	}
	b.WriteString(lines.String())
	for _, section := range sections {
		if section.Shape == rules.Table {
			writeTable(b, append(slices.Clip(path), text.TOMLKey(section.Name)), section)
			continue
		}
		for _, target := range section.Items {
			b.WriteString("\n[[expect]]\n")
			writeTable(b, nil, target)
		}
	}
}

// writeKey writes one line, or for a long table a line for each entry.
func writeKey(b *strings.Builder, key string, v rules.Value) {
	const longest = 80
	if inline := v.TOML(); v.Shape != rules.Table || len(inline) <= longest {
		fmt.Fprintf(b, "%s = %s\n", key, inline)
		return
	}
	for _, item := range v.Items {
		writeKey(b, key+"."+text.TOMLKey(item.Name), item)
	}
}
