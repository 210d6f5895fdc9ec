package traveller

import (
	"fmt"
	"slices"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/rules"
)

// printedGrid is the page's table, from row 1 at the feet to row 6.
var printedGrid = [6]string{
	"near_miss lower_left_leg lower_left_leg lower_right_leg lower_right_leg near_miss",
	"near_miss upper_left_leg upper_left_leg upper_right_leg upper_right_leg near_miss",
	"lower_left_arm abdomen abdomen abdomen abdomen lower_right_arm",
	"upper_left_arm chest chest chest chest upper_right_arm",
	"upper_left_arm chest chest chest chest upper_right_arm",
	"near_miss near_miss head head near_miss near_miss",
}

// A grid is the table with equal neighbours joined, so that each die is asked no more than matters.
type grid = bands[bands[int32]]

// bands maps the faces of a die to results.
type bands[T any] struct {
	ends    []int32 // the highest face of each result
	results []T
}

func join[T any](faces []T, equal func(a, b T) bool) (b bands[T]) {
	for i, result := range faces {
		if i+1 == len(faces) || !equal(result, faces[i+1]) {
			b.ends, b.results = append(b.ends, int32(i+1)), append(b.results, result)
		}
	}
	return b
}

func (b *bands[T]) roll(d *rules.Dice, what string) *T {
	return &b.results[d.Grade(what, d6, b.ends...)]
}

func readGrid(s *rules.Sheet) grid {
	rows := make([]bands[int32], len(printedGrid))
	for i, printed := range slices.Backward(printedGrid[:]) {
		key := fmt.Sprintf("row_%d", i+1)
		cells := readRow(s, key, s.Text(key, printed, rules.Page, "the six locations of this row, from column 1; - is a near miss too"))
		rows[i] = join(cells, func(a, b int32) bool { return a == b })
	}
	return join(rows, func(a, b bands[int32]) bool {
		return slices.Equal(a.ends, b.ends) && slices.Equal(a.results, b.results)
	})
}

func readRow(s *rules.Sheet, key, row string) []int32 {
	cells, names := make([]int32, 6), locationNames()
	words := strings.Fields(strings.ReplaceAll(row, ",", " "))
	if len(words) != len(cells) {
		s.Refuse(key, fmt.Sprintf("%s has %d cells, not 6", text.Quote(row), len(words)), `write it like "- - head head - -"`)
		return cells
	}
	for i, word := range words {
		switch location := slices.Index(names, strings.ToLower(word)); {
		case location >= 0:
			cells[i] = int32(location)
		case strings.Trim(text.Minus.Replace(word), "-") == "":
			cells[i] = nearMiss
		default:
			s.Refuse(key, text.Quote(word)+" is not a location", text.Suggest(word, names))
		}
	}
	return cells
}
