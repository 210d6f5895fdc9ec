package gurps

import "example.com/duelsim/rules"

var threeD6 = rules.D(3, 6)

// passes returns the highest 3d6 that passes a roll against n.
func (h *house) passes(n int32) int32 { return rules.Clamp(n, h.sureSuccess, h.sureFailure-1) }

func (h *house) roll(d *rules.Dice, what string, n int32) bool {
	return d.AtMost(what, threeD6, h.passes(n))
}

// critical returns the highest 3d6 that is a critical success against n.
func (h *house) critical(n int32) int32 {
	highest := h.sureSuccess
	for _, skill := range h.criticalSkills {
		if n >= skill {
			highest++
		}
	}
	return highest
}

// failsSafely returns the highest 3d6 against n that neither fails by margin or more, nor is a critical failure
// by the dice alone.
func (h *house) failsSafely(n, margin int32) int32 {
	if n <= h.fumbleSkill {
		return min(n+margin-1, h.sureFailure-1)
	}
	return min(n+margin-1, h.sureFailure)
}

// The grades of a roll whose failure may be a bad one.
const (
	success = iota
	failure
	badFailure
)

// over returns the least injury that is over hit points / divisor.
func (s *stats) over(divisor int32) int32 { return s.hp/divisor + 1 }
