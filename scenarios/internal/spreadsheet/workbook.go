package spreadsheet

import (
	"archive/zip"
	"bytes"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"example.com/duelsim/rules"
)

func openWorkbook(name string, data []byte) (file File, err error) {
	if err := checkArchive(name, data); err != nil {
		return File{}, err
	}
	err = guarded(name, func() error {
		// With equal limits nothing is unpacked to temporary files, so there is nothing to close.
		book, err := excelize.OpenReader(bytes.NewReader(data),
			excelize.Options{UnzipSizeLimit: maxUnpacked, UnzipXMLSizeLimit: maxUnpacked})
		if err != nil {
			return err
		}
		for _, sheet := range book.GetSheetList() {
			if visible, _ := book.GetSheetVisible(sheet); visible {
				file.Sheets = append(file.Sheets, Sheet{sheet, worksheet(name, book, sheet)})
			}
		}
		return nil
	})
	return file, err
}

// checkArchive may trust the sizes that the archive declares, since the zip package reads no further than those.
func checkArchive(name string, data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return damaged(name, err.Error())
	}
	var unpacked uint64
	for _, f := range archive.File {
		if unpacked += min(f.UncompressedSize64, maxUnpacked+1); unpacked > maxUnpacked {
			return refuse(name, "the workbook is past the limit of 256 MiB unpacked", "save the table alone in a new file")
		}
	}
	if !slices.ContainsFunc(archive.File, func(f *zip.File) bool { return strings.HasSuffix(f.Name, "workbook.xml") }) {
		return refuse(name, "this is not an .xlsx workbook, but perhaps .ods, .numbers or .zip", "save it as .xlsx or CSV")
	}
	return nil
}

// guarded turns both the errors and the panics that a damaged workbook causes in its reader into faults.
func guarded(name string, read func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = damaged(name, fmt.Sprint(cause))
		}
	}()
	if err := read(); err != nil {
		return damaged(name, err.Error())
	}
	return nil
}

// worksheet reads a sheet twice in step, for what its cells hold and for what they show.
func worksheet(name string, book *excelize.File, sheet string) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		var held, shown *excelize.Rows
		err := guarded(name, func() (err error) {
			if held, err = book.Rows(sheet); err == nil {
				shown, err = book.Rows(sheet)
			}
			return err
		})
		for line, more := 1, true; err == nil && more && line <= excelize.TotalRows; line++ {
			var row Row
			err = guarded(name, func() (err error) {
				if more = held.Next() && shown.Next(); !more {
					return held.Error()
				}
				row, err = worksheetRow(held, shown, rules.Place{File: name, Line: line})
				return err
			})
			if len(row.Cells) > 0 && !yield(row, nil) {
				return
			}
		}
		if err != nil {
			yield(Row{}, err)
		}
	}
}

func worksheetRow(held, shown *excelize.Rows, place rules.Place) (row Row, err error) {
	values, err := held.Columns(excelize.Options{RawCellValue: true})
	if err != nil {
		return Row{}, err
	}
	looks, err := shown.Columns()
	if err != nil {
		return Row{}, err
	}
	for i, value := range values[:min(len(values), maxColumns)] {
		if i < len(looks) {
			value = meant(value, looks[i])
		}
		if value = strings.TrimSpace(value); value != "" {
			place.Column = i + 1
			row.Cells = append(row.Cells, Cell{value, i + 1, place, true})
		}
	}
	return row, nil
}

// meant returns a cell's value, so that 10.5 shown as 11 is not read as 11. Dates, times and percentages are held
// as numbers that their user never typed, so for those it returns what is shown.
func meant(value, shown string) string {
	n, err := strconv.ParseFloat(value, 64)
	switch {
	case err != nil:
		return value
	case LooksLikeDate(shown) || strings.HasSuffix(shown, "%"):
		return shown
	case n != math.Round(n) && math.Abs(n-math.Round(n)) < 1e-9: // a formula's rounding error
		return strconv.FormatFloat(math.Round(n), 'f', 0, 64)
	}
	return value
}
