package sztable

import (
	"fmt"
	"slices"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/rules"
	"example.com/duelsim/rules/hitloc"
	"example.com/duelsim/scenarios/internal/spreadsheet"
)

// An entry is one size's cells, in either layout.
type entry struct {
	size  spreadsheet.Cell
	bands [len(Areas)]spreadsheet.Cell
}

func (e entry) holdsRolls() bool {
	return slices.ContainsFunc(e.bands[:], func(cell spreadsheet.Cell) bool { return holdsRolls(cell.Text) })
}

func (e entry) allRolls() bool {
	return !slices.ContainsFunc(e.bands[:], func(cell spreadsheet.Cell) bool { return !holdsRolls(cell.Text) })
}

func (e entry) blank() bool {
	return !slices.ContainsFunc(e.bands[:], func(cell spreadsheet.Cell) bool { return cell.Text != "" })
}

// add takes an entry into the table, unless it is a remark or a size with nothing filled in.
func (r *reader) add(e entry) {
	if e.blank() {
		return
	}
	size, _, ok := readSize(e.size.Text)
	heading := tidy(e.size.Text)
	switch {
	case (!ok || size == 0) && !e.holdsRolls(), summaryLabel.MatchString(heading):
	case beyondPrint.MatchString(heading):
		r.warn(e.size, text.Quote(e.size.Text)+" is not read: larger sizes follow the page's percentages", "to change one, list it by its number")
	case e.size.Text == "":
		r.refuse(e.size, "", "these rolls have no size", "give their Sz, or remove them")
	case !ok:
		r.refuse(e.size, "", text.Quote(e.size.Text)+" is not a size", "give one whole number, such as 10, for each set of bands")
	case size == 0:
		r.refuse(e.size, "", "Sz 0 cannot be hit, so it has no bands", "remove it")
	case size > rules.MaxCharacteristic:
		r.refuse(e.size, "", fmt.Sprintf("Sz %d is past the limit", size), fmt.Sprint("give a size from 1 to ", rules.MaxCharacteristic))
	default:
		r.addSize(size, e)
	}
}

func (r *reader) addSize(size int32, e entry) {
	if first, repeated := r.seen[size]; repeated {
		r.refuse(e.size, "", fmt.Sprintf("Sz %d is here a second time, after %s", size, first.Name()), "keep one of them")
		return
	}
	r.seen[size] = e.size
	bands, ok := r.readBands(size, e)
	if !ok {
		return
	}
	row := Row{Size: size, Place: e.size.Place}
	for area, b := range bands {
		if problem, fix := misfit(bands, area); problem != "" {
			r.refuse(e.bands[area], about(size, area), problem, fix)
			return
		}
		row.Ends[area] = b.high
	}
	r.rows = append(r.rows, row)
}

func about(size int32, area int) string { return fmt.Sprintf("Sz %d %s", size, Areas[area]) }

func (r *reader) readBands(size int32, e entry) (bands [len(Areas)]band, sound bool) {
	sound = true
	for area, cell := range e.bands {
		b, ok := readBand(cell.Text)
		switch {
		case tidy(cell.Text) == noRolls:
			b, ok = band{empty: true}, true
			if area > 0 {
				b.high = bands[area-1].high
			}
		case isDate(cell.Text):
			r.dates, ok = append(r.dates, cell), false
		case !ok:
			problem, fix := unreadable(cell.Text)
			r.refuse(cell, about(size, area), problem, fix)
		case b.high > hitloc.MaxRoll:
			r.refuse(cell, about(size, area), text.Quote(cell.Text)+" is past the limit", fmt.Sprint("give rolls from 1 to ", hitloc.MaxRoll))
			ok = false
		}
		bands[area], sound = b, sound && ok
	}
	return bands, sound
}

// misfit says how an area's band fails to follow on from the one before it, if it does.
func misfit(bands [len(Areas)]band, area int) (problem, fix string) {
	b, name := bands[area], Areas[area]
	before, last := "", int32(0)
	if area > 0 {
		before, last = Areas[area-1], bands[area-1].high
	}
	for later := area + 1; later < len(bands); later++ {
		if b.low > last+1 && bands[later].low == last+1 {
			return fmt.Sprintf("the rolls of the %s come after those of the %s", name, Areas[later]),
				"from the lowest roll, the bands run " + text.List(Areas[:], "and")
		}
	}
	switch {
	case b.empty && b.high == 0 && area == len(bands)-1:
		return "no area has any rolls", "give it some, or remove this size"
	case b.empty:
	case b.low > b.high:
		return fmt.Sprintf("the range runs backwards, from %d to %d", b.low, b.high), "put the lower roll first"
	case b.low == 0 && b.high <= last:
		return fmt.Sprintf("the highest roll, %d, is not above the %d of the %s", b.high, last, before),
			"give each band's highest roll, not its width, or `none` for an area that cannot be hit"
	case b.low != 0 && b.low <= last:
		return fmt.Sprintf("%s both %s and %s", rolls(b.low, min(last, b.high)), owner(bands, b.low), name),
			fmt.Sprintf("start the %s at %d, or end the %s sooner", name, last+1, before)
	case b.low > last+1:
		return rolls(last+1, b.low-1) + " in no area", fmt.Sprintf("start the %s at %d", name, last+1)
	}
	return "", ""
}

func owner(bands [len(Areas)]band, roll int32) string {
	area := 0
	for bands[area].high < roll {
		area++
	}
	return Areas[area]
}

func rolls(low, high int32) string {
	if low == high {
		return fmt.Sprintf("roll %d is", low)
	}
	return fmt.Sprintf("rolls %d to %d are", low, high)
}
