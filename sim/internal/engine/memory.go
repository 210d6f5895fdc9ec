package engine

import (
	"slices"

	"example.com/duelsim/rules"
)

// Budget returns the bytes that the tables of each of so many engines may take. The garbage collector lets the heap
// grow to twice what is in use, and the whole is to stay under 64 MB plus 48 MB a worker, and under 1 GB.
func Budget(engines int) int { return min(14+16*engines, 300) << 20 / engines }

// memory keeps the bodies that an engine has met, within its budget.
type memory struct {
	budget int
	bodies []*body // the least recently used first
	pinned [2]*body

	keepsFallen bool // the bodies tell apart all who are out but alive, since they will fight again
}

// mostBodies is enough for a sweep over every printed size in two games.
const mostBodies = 64

func (m *memory) find(s *rules.Side) int {
	return slices.IndexFunc(m.bodies, func(b *body) bool { return b.side.Signature == s.Signature })
}

// knows reports whether there are tables for either side of a match.
func (m *memory) knows(match *rules.Match) bool {
	return m.find(&match.Sides[0]) >= 0 || m.find(&match.Sides[1]) >= 0
}

// bodiesOf returns the tables for both sides of a match, pinned. Equal fighters get the same ones.
func (m *memory) bodiesOf(match *rules.Match) (bodies [2]*body) {
	for side := range bodies {
		if i := m.find(&match.Sides[side]); i >= 0 {
			bodies[side] = m.bodies[i]
		} else {
			bodies[side] = newBody(match, side, m)
			m.bodies = append(m.bodies, bodies[side])
		}
		m.pinned[side] = bodies[side]
	}
	m.pin(bodies)
	for len(m.bodies) > mostBodies {
		m.forget(m.bodies[0])
	}
	return bodies
}

// pin marks the bodies that are in use, which are then the last to be forgotten.
func (m *memory) pin(bodies [2]*body) {
	m.pinned = bodies
	for _, b := range bodies {
		i := slices.Index(m.bodies, b)
		m.bodies = append(slices.Delete(m.bodies, i, i+1), b)
	}
}

func (m *memory) holds(b *body) bool { return slices.Contains(m.bodies, b) }

// forget empties a body too, since a bout that is set aside may still point to it.
func (m *memory) forget(b *body) {
	m.bodies = slices.DeleteFunc(m.bodies, func(other *body) bool { return other == b })
	*b = body{}
}

// allows reports whether the tables may grow by that much, and forgets bodies that are not in use to make it so.
func (m *memory) allows(more int) bool {
	for _, b := range m.bodies {
		more += b.bytes()
	}
	for more > m.budget && !slices.Contains(m.pinned[:], m.bodies[0]) {
		more -= m.bodies[0].bytes()
		m.forget(m.bodies[0])
	}
	return more <= m.budget
}
