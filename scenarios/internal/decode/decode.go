// Package decode turns a file, as people's editors and spreadsheets save it, into text.
package decode

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/duelsim/rules"
)

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Text returns data as UTF-8 with LF line ends and no byte-order mark. It goes by the mark if there is one, then
// by whether data is valid UTF-8, and else reads it as Windows-1252 with a warning. The error is a [rules.Faults].
func Text(file string, data []byte) (text string, warnings []rules.Fault, err error) {
	place := rules.Place{File: file}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	unmarked := encoding.Nop
	if utf16 := bytes.HasPrefix(data, []byte("\xFF\xFE")) || bytes.HasPrefix(data, []byte("\xFE\xFF")); !utf16 && !utf8.Valid(data) {
		unmarked = charmap.Windows1252
		warnings = []rules.Fault{{Place: place, Problem: "the file is not UTF-8, so it was read as Windows-1252",
			Fix: "save it as UTF-8 if a name looks wrong"}}
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(unmarked.NewDecoder()), data)
	if err != nil || bytes.IndexByte(data, 0) >= 0 {
		return "", nil, rules.Faults{{Place: place, Problem: "the file is not text in an encoding that can be read",
			Fix: "save it as plain text in UTF-8"}}
	}
	return lineEnds.Replace(string(data)), warnings, nil
}
