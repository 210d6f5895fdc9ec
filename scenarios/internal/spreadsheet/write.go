package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// A Block is a table to write, with its header first. Its cells are the program's own words and numbers, never a
// user's text, so nothing is escaped.
type Block [][]string

// Delimited returns the blocks as CSV with that separator, an empty line between each two.
func Delimited(blocks []Block, separator rune) ([]byte, error) {
	var out bytes.Buffer
	w := csv.NewWriter(&out)
	w.Comma = separator
	for i, block := range blocks {
		if i > 0 {
			out.WriteByte('\n')
		}
		if err := w.WriteAll(block); err != nil {
			return nil, err
		}
	}
	return out.Bytes(), nil
}

// Markdown returns the blocks as Markdown tables whose columns line up as plain text too.
func Markdown(blocks []Block) []byte {
	var out bytes.Buffer
	for i, block := range blocks {
		if i > 0 {
			out.WriteByte('\n')
		}
		widths := block.widths()
		for line, row := range block {
			for column, cell := range row {
				fmt.Fprintf(&out, "| %-*s ", widths[column], cell)
			}
			out.WriteString("|\n")
			if line == 0 {
				for _, width := range widths {
					out.WriteString("|" + strings.Repeat("-", width+2))
				}
				out.WriteString("|\n")
			}
		}
	}
	return out.Bytes()
}

func (b Block) widths() []int {
	widths := make([]int, len(b[0]))
	for _, row := range b {
		for column, cell := range row {
			widths[column] = max(widths[column], len(cell))
		}
	}
	return widths
}

// Workbook returns the blocks, one under another, on one sheet of an .xlsx workbook. Every cell has the Text
// format, so that a range typed over it later does not turn into a date.
func Workbook(blocks []Block, sheet string) ([]byte, error) {
	book := excelize.NewFile()
	defer book.Close()
	const textFormat = 49
	centred := &excelize.Alignment{Horizontal: "center"}
	plain, plainErr := book.NewStyle(&excelize.Style{NumFmt: textFormat, Alignment: centred})
	bold, boldErr := book.NewStyle(&excelize.Style{NumFmt: textFormat, Alignment: centred, Font: &excelize.Font{Bold: true},
		Border: []excelize.Border{{Type: "bottom", Style: 1, Color: "000000"}}})
	errs := []error{plainErr, boldErr, book.SetSheetName(book.GetSheetName(0), sheet), book.SetColWidth(sheet, "A", "H", 12.5)}
	line := 1
	for _, block := range blocks {
		style := bold
		for _, row := range block {
			errs = append(errs, writeRow(book, sheet, line, row, style))
			line, style = line+1, plain
		}
		line++
	}
	var out bytes.Buffer
	err := errors.Join(append(errs, book.Write(&out))...)
	return out.Bytes(), err
}

func writeRow(book *excelize.File, sheet string, line int, row []string, style int) error {
	for column, cell := range row {
		name, err := excelize.CoordinatesToCellName(column+1, line)
		if err != nil {
			return err
		}
		if n, notNumber := strconv.ParseInt(cell, 10, 64); notNumber == nil && cell[0] != '0' {
			err = book.SetCellInt(sheet, name, n)
		} else {
			err = book.SetCellStr(sheet, name, cell)
		}
		if err = errors.Join(err, book.SetCellStyle(sheet, name, name, style)); err != nil {
			return err
		}
	}
	return nil
}
