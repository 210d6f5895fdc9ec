package scenarios

import (
	"errors"
	"path/filepath"
	"strings"

	"example.com/duelsim/rules"
)

// bodyKey lets a fighter name a file that describes their body.
var bodyKey = fileKey{
	path:   []string{"gurps", "body"},
	isFile: func(value string) bool { return strings.EqualFold(filepath.Ext(value), ".body") },
	format: format{"body", MaxDataBytes, readBody},
}

// fighterFormat returns the format of the file that a fighter's base names.
func fighterFormat(path string) format {
	if strings.EqualFold(filepath.Ext(path), ".gcs") {
		return format{"character sheet", MaxDataBytes, readCharacter}
	}
	return tomlFormat
}

// readCharacter returns a character sheet as the keys of a fighter file.
func readCharacter(string, []byte) (rules.Value, []rules.Fault, error) {
	return rules.Value{}, nil, errors.New("this build cannot read character sheets")
}

// readBody returns a body file as the value of a fighter's gurps.body.
func readBody(string, []byte) (rules.Value, []rules.Fault, error) {
	return rules.Value{}, nil, errors.New("this build cannot read body files")
}
