package sztable

import (
	"fmt"
	"slices"
	"strings"

	"example.com/duelsim/rules/hitloc"
	"example.com/duelsim/scenarios/internal/spreadsheet"
)

// Down lays a table out with a row for each size, and each band as its highest roll.
func Down(rows []Row) []spreadsheet.Block {
	block := spreadsheet.Block{append([]string{"sz"}, Areas[:]...)}
	for _, row := range rows {
		cells := []string{fmt.Sprint(row.Size)}
		for area, end := range row.Ends {
			if row.Ends.Rolls(area) == 0 {
				cells = append(cells, noRolls)
			} else {
				cells = append(cells, fmt.Sprint(end))
			}
		}
		block = append(block, cells)
	}
	return []spreadsheet.Block{block}
}

// Across lays a table out as the page prints it: ranges, in blocks of so many sizes.
func Across(rows []Row, sizesInBlock int) (blocks []spreadsheet.Block) {
	for chunk := range slices.Chunk(rows, sizesInBlock) {
		block := spreadsheet.Block{{"HitLoc Area"}}
		for _, name := range Areas {
			if strings.HasSuffix(name, "s") {
				name += " (*2)"
			}
			block = append(block, []string{strings.ToUpper(name[:1]) + name[1:]})
		}
		for _, row := range chunk {
			block[0] = append(block[0], fmt.Sprint("Sz ", row.Size))
			for area := range Areas {
				block[area+1] = append(block[area+1], Range(row.Ends, area))
			}
		}
		blocks = append(blocks, block)
	}
	return blocks
}

// Range returns an area's rolls as the page prints them. A spreadsheet leaves "01 to 03" alone, unlike "1-3".
func Range(ends hitloc.Row, area int) string {
	switch ends.Rolls(area) {
	case 0:
		return noRolls
	case 1:
		return fmt.Sprintf("%02d", ends[area])
	}
	return fmt.Sprintf("%02d to %02d", ends[area]-ends.Rolls(area)+1, ends[area])
}
