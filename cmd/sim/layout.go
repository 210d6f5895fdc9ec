package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/rivo/uniseg"

	"example.com/duelsim/internal/text"
)

func columns(s string) int { return uniseg.StringWidth(s) }

// printRows prints indented rows in columns. On a terminal, the last column wraps within itself.
func (c *console) printRows(rows [][]string) {
	const widest = 44 // a longer cell pushes the rest of its row along, not the whole column
	var widths []int
	for _, row := range rows {
		for i := range row {
			if row[i] = text.Plain(row[i]); i == len(widths) {
				widths = append(widths, 0)
			}
			if width := columns(row[i]); width <= widest {
				widths[i] = max(widths[i], width)
			}
		}
	}
	screen := terminalWidth(c.out.to)
	for _, row := range rows {
		line, last := "  ", len(row)-1
		for i, cell := range row[:last] {
			line += cell + strings.Repeat(" ", max(0, widths[i]-columns(cell))+2)
		}
		wrap(c.out, line, row[last], screen)
	}
}

// printGrid is for rows of short cells. If they are too wide for the terminal, it prints a few columns at a time.
func (c *console) printGrid(rows [][]string) {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], columns(cell)+1) // so that even narrow gaps leave printRows its two spaces
		}
	}
	for i, pane := range text.Panes(widths, 1, terminalWidth(c.out.to)-2) {
		if i > 0 {
			fmt.Fprintln(c.out)
		}
		part := make([][]string, len(rows))
		for j, row := range rows {
			for _, column := range pane.Columns {
				part[j] = append(part[j], row[column])
			}
		}
		c.printRows(part)
	}
}

// wrap prints words after a start, going on beneath themselves, or on lines of their own if there is little room.
// A screen of 0 has no edge.
func wrap(w io.Writer, start, words string, screen int) {
	const leastRoom, ownIndent = 36, 6
	line, indent := start, columns(start)
	if screen > 0 && indent+columns(words) > screen && screen-indent < leastRoom {
		fmt.Fprintln(w, strings.TrimRight(line, " "))
		line, indent = strings.Repeat(" ", ownIndent), ownIndent
	}
	for word := range strings.SplitSeq(words, " ") {
		if screen > 0 && columns(line) > indent && columns(line+word) >= screen {
			fmt.Fprintln(w, strings.TrimRight(line, " "))
			line = strings.Repeat(" ", indent)
		}
		line += word + " "
	}
	fmt.Fprintln(w, strings.TrimRight(line, " "))
}
