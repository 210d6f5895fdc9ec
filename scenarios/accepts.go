package scenarios

import (
	"fmt"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/rules"
)

// Accepts returns, in a few words, the values that a setting takes.
func Accepts(s rules.Setting) string {
	switch s.Kind {
	case rules.IntKind:
		return fmt.Sprintf("%d to %d", s.Range.Min, s.Range.Max)
	case rules.IntsKind:
		return fmt.Sprintf("a list, each %d to %d", s.Range.Min, s.Range.Max)
	case rules.DecimalKind:
		return fmt.Sprintf("%g to %g, in hundredths", float64(s.Range.Min)/100, float64(s.Range.Max)/100)
	case rules.ShareKind:
		if s.Default == rules.Off.String() {
			return "0% to 100%, or off"
		}
		return "0% to 100%"
	case rules.ChoiceKind:
		return text.List(s.Choices, "or")
	}
	return string(s.Kind)
}
