package rules

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"example.com/duelsim/internal/text"
)

// The limits of a roll that a user writes.
const (
	maxDice  = 100
	maxSides = 1000
	maxBonus = 100_000
)

// A Roll is a sum of dice and a number, such as 2d6+1d4-1. The zero Roll is always 0.
type Roll struct {
	pool *pool
	plus int32
}

// D returns the roll of count dice with that many sides each.
func D(count, sides int32) Roll {
	if count < 1 || sides < 1 {
		return Roll{}
	}
	return Roll{pool: poolOf([]handful{{count, sides}})}
}

// Plus returns r with n added to its total.
func (r Roll) Plus(n int32) Roll { return Roll{r.pool, r.plus + n} }

// Min returns the lowest total.
func (r Roll) Min() int32 {
	if r.pool == nil {
		return r.plus
	}
	return r.pool.least + r.plus
}

// Max returns the highest total.
func (r Roll) Max() int32 {
	if r.pool == nil {
		return r.plus
	}
	return r.Min() + int32(len(r.pool.atMost))
}

// String returns r in the form that [ParseRoll] reads.
func (r Roll) String() string {
	switch {
	case r.pool == nil:
		return strconv.Itoa(int(r.plus))
	case r.plus == 0:
		return r.pool.name
	}
	return fmt.Sprintf("%s%+d", r.pool.name, r.plus)
}

var rollTerm = regexp.MustCompile(`^([+-]?)\s*(?:(\d*)(d)(\d*)|(\d+))\s*`)

// ParseRoll reads dice as players write them: 2d (six-sided), d6, 1D6 + 10, 2d6+1d4, 1d6-6 or a bare number.
// It takes the whole text or refuses it.
func ParseRoll(s string) (Roll, error) {
	rest := strings.Join(strings.Fields(strings.ToLower(text.Minus.Replace(s))), " ")
	var handfuls []handful
	var dice, plus int64
	for first := true; first || rest != ""; first = false {
		term := rollTerm.FindStringSubmatch(rest)
		if term == nil || !first && term[1] == "" {
			return Roll{}, errors.New("write dice like 2d6, 1d6+1d4 or 1d8-1")
		}
		rest = rest[len(term[0]):]
		sign := int64(1)
		if term[1] == "-" {
			sign = -1
		}
		if term[3] == "" {
			if plus += sign * digits(term[5], 0); plus < -maxBonus || plus > maxBonus {
				return Roll{}, fmt.Errorf("the limit is %s added or taken off", text.Count(maxBonus))
			}
			continue
		}
		count, sides := digits(term[2], 1), digits(term[4], 6)
		switch dice += count; {
		case count == 0:
			return Roll{}, errors.New("roll at least one die, or write a bare number")
		case dice > maxDice:
			return Roll{}, fmt.Errorf("the limit is %d dice in one roll", maxDice)
		case sides < 1 || sides > maxSides:
			return Roll{}, fmt.Errorf("a die has at least 1 side, and the limit is %s", text.Count(maxSides))
		}
		handfuls = append(handfuls, handful{int32(sign * count), int32(sides)})
	}
	if handfuls == nil {
		return Roll{plus: int32(plus)}, nil
	}
	return Roll{poolOf(handfuls), int32(plus)}, nil
}

// digits reads a run of digits. One too long for 32 bits comes back as the largest, which is past every limit.
func digits(s string, missing int64) int64 {
	if s == "" {
		return missing
	}
	n, _ := strconv.ParseInt(s, 10, 32)
	return n
}
