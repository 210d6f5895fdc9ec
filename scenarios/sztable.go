package scenarios

import (
	"errors"

	"example.com/duelsim/rules"
)

// szTableKey lets a scenario name a spreadsheet of Sz tables.
var szTableKey = fileKey{
	path:   []string{"rules", "hitloc", "table"},
	isFile: func(string) bool { return true },
	format: format{"Sz table", MaxDataBytes, readSzTable},
}

// readSzTable returns a file's rows as a table such as { 10 = [10, 30, 60, 80, 100] }.
func readSzTable(string, []byte) (rules.Value, []rules.Fault, error) {
	return rules.Value{}, nil, errors.New("this build cannot read Sz tables")
}
