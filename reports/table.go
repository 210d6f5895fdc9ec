package reports

import (
	"io"
	"slices"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/reports/internal/chart"
	"example.com/duelsim/rules/hitloc"
	"example.com/duelsim/scenarios"
)

// WriteSzTable writes some sizes of an Sz table for a terminal, with each area's share of the blows.
func WriteSzTable(w io.Writer, t scenarios.SzTable, sizes []int32) error {
	if len(sizes) == 1 {
		return writeBlocks(w, 0, oneSizeTable(t, sizes[0]), sidesNote)
	}
	areas := hitloc.Areas()
	head := append([]string{"Sz"}, areas[:]...)
	rolls, shares := newTable("Rolls", head...), newTable("Share of blows", head...)
	for _, sz := range sizes {
		r, s := rolls.row().figure(szName(sz)), shares.row().figure(szName(sz))
		for area := range areas {
			r.text(t.Band(sz, area))
			s.figure(shownAreaShare(t.Row(sz), area))
		}
	}
	return writeBlocks(w, 0, rolls, shares, sidesNote)
}

const sidesNote = note("A coin picks the side of an arm or a leg.")

func oneSizeTable(t scenarios.SzTable, sz int32) *table {
	row := t.Row(sz)
	bands := newTable("Sz "+szName(sz)+": roll from 1 to "+szName(row.Highest()), "area", "rolls", "count", "share")
	for area, name := range hitloc.Areas() {
		bands.row(name, t.Band(sz, area)).figure(szName(row.Rolls(area)), shownAreaShare(row, area))
	}
	return bands
}

// WriteSzCheck writes what there is to say of a table that has been read, and so is sound. name is what to call it,
// and width is as for [Report.WriteText].
func WriteSzCheck(w io.Writer, t scenarios.SzTable, name string, width int) error {
	verdict := name + " is sound: at Sz " + text.Runs(t.Sizes()) + " every roll hits one area."
	changed := slices.DeleteFunc(t.Sizes(), func(sz int32) bool { return t.Row(sz) == hitloc.PrintedRow(sz) })
	if len(changed) > 0 {
		verdict += " It differs from the printed table at Sz " + text.Runs(changed) + "."
	} else if len(t) > 0 {
		verdict += " It is the same as the printed table."
	}
	return writeBlocks(w, width, paragraph(verdict), bullets(t.Remarks()))
}

func writeBlocks(w io.Writer, width int, blocks ...block) error {
	var r Report
	r.section("", onTerminal, blocks...)
	return r.WriteText(w, width)
}

func szName(n int32) string { return digits(uint64(n)) }

func areaShare(row hitloc.Row, area int) float64 {
	return float64(row.Rolls(area)) / float64(row.Highest())
}

func shownAreaShare(row hitloc.Row, area int) string {
	return chart.Share.Fixed(areaShare(row, area), 1)
}
