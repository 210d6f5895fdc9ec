package text

// A Pane is some of a table's columns, which fit a screen together.
type Pane struct {
	Columns []int
	Gap     int // spaces between two columns
}

// Panes fits columns of those widths into room, where 0 or less is endless. A table that is a little too wide gets narrow gaps.
// A wider one is cut into panes, to be printed one below the other, and each repeats the first labels columns.
func Panes(widths []int, labels, room int) []Pane {
	all, total := make([]int, len(widths)), 0
	for i, width := range widths {
		all[i], total = i, total+width
	}
	for gap := 2; gap > 0; gap-- {
		if room <= 0 || total+gap*(len(widths)-1) <= room || len(widths) <= labels+1 {
			return []Pane{{all, gap}}
		}
	}
	panes := cut(widths, labels, room)
	for ; room > 0; room-- { // even them out, so that no column is left alone in the last
		narrower := cut(widths, labels, room)
		if len(narrower) > len(panes) {
			break
		}
		panes = narrower
	}
	return panes
}

func cut(widths []int, labels, room int) (panes []Pane) {
	const gap = 2
	for next := labels; next < len(widths); {
		pane, used := Pane{Gap: gap}, 0
		for i := range labels {
			pane.Columns, used = append(pane.Columns, i), used+widths[i]+gap
		}
		for first := next; next < len(widths) && (next == first || used+widths[next] <= room); next++ {
			pane.Columns, used = append(pane.Columns, next), used+widths[next]+gap
		}
		panes = append(panes, pane)
	}
	return panes
}
