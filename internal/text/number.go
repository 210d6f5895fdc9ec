package text

import (
	"math/big"
	"regexp"
	"strings"
)

// The exponent is kept short so that a hostile value cannot ask for a huge number.
var decimal = regexp.MustCompile(`^[+-]?(\d+(_\d+)*(\.\d*)?|\.\d+)([eE][+-]?\d{1,3})?$`)

// Minus turns the dashes that word processors put in place of a minus sign back into one.
var Minus = strings.NewReplacer("−", "-", "–", "-", "—", "-", "‑", "-", "‐", "-")

var suffixes = map[string]*big.Rat{
	"%": big.NewRat(1, 100), "k": big.NewRat(1e3, 1), "K": big.NewRat(1e3, 1), "M": big.NewRat(1e6, 1),
	"G": big.NewRat(1e9, 1), "B": big.NewRat(1e9, 1), "T": big.NewRat(1e12, 1),
}

// Number reads 12, 010, -1.5, 1_000, 1e6, 1M or 40% exactly. It is always decimal.
func Number(s string) (*big.Rat, bool) {
	s = strings.TrimSpace(Minus.Replace(s))
	if s == "" || len(s) > 100 {
		return nil, false
	}
	scale, scaled := suffixes[s[len(s)-1:]]
	if scaled {
		s = strings.TrimSpace(s[:len(s)-1])
	}
	if !decimal.MatchString(s) {
		return nil, false
	}
	n, ok := new(big.Rat).SetString(strings.ReplaceAll(s, "_", ""))
	if ok && scaled {
		n.Mul(n, scale)
	}
	return n, ok
}
