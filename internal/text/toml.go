package text

import (
	"fmt"
	"regexp"
	"strings"
)

var (
	bareKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

	// A longer number goes in quotes, because TOML's own numbers end at 2^63.
	bareScalar = regexp.MustCompile(`^(true|false|-?(0|[1-9]\d{0,17})(\.\d{1,15})?)$`)
)

// TOMLKey returns a name as one key of a TOML file.
func TOMLKey(name string) string {
	if bareKey.MatchString(name) {
		return name
	}
	return quoteTOML(name)
}

// TOMLValue returns a number, a word, true or false as a TOML file has it.
func TOMLValue(s string) string {
	if bareScalar.MatchString(s) {
		return s
	}
	return quoteTOML(s)
}

// quoteTOML escapes whatever a terminal would act on, too.
func quoteTOML(s string) string {
	var b strings.Builder
	for _, c := range s {
		switch {
		case c == '"' || c == '\\':
			b.WriteString(`\` + string(c))
		case Plain(string(c)) != string(c):
			fmt.Fprintf(&b, `\u%04X`, c)
		default:
			b.WriteRune(c)
		}
	}
	return `"` + b.String() + `"`
}
