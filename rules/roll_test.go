package rules

import (
	"strings"
	"testing"
)

func TestParseRoll(t *testing.T) {
	for typed, want := range map[string]struct {
		spelt       string
		least, most int32
	}{
		"2d": {"2d6", 2, 12}, "d6": {"1d6", 1, 6}, "1D6 + 10": {"1d6+10", 11, 16}, "2d6+1d4": {"2d6+1d4", 3, 16},
		"1d6-6": {"1d6-6", -5, 0}, "1d6−1": {"1d6-1", 0, 5}, "1d–2": {"1d6-2", -1, 4}, "3": {"3", 3, 3}, "1d1": {"1d1", 1, 1},
		"2d6-1d4": {"2d6-1d4", -2, 11}, " 1 + d8 ": {"1d8+1", 2, 9}, "1d010": {"1d10", 1, 10}, "60d6+40d4": {"60d6+40d4", 100, 520},
	} {
		r, err := ParseRoll(typed)
		if err != nil || r.String() != want.spelt || r.Min() != want.least || r.Max() != want.most {
			t.Errorf("%q is %v, from %d to %d (%v); want %v", typed, r, r.Min(), r.Max(), err, want)
		}
	}
}

func TestParseRollRefusesWhatItCannotTakeWhole(t *testing.T) {
	for typed, want := range map[string]string{
		"": "write dice", "2d6+": "write dice", "2d6 3": "write dice", "2d6x2": "write dice", "1d6 cut": "write dice",
		"2d 6": "write dice", "1.5d6": "write dice", "2d6++1": "write dice", "dd": "write dice", "0d6": "at least one die",
		"1d0": "at least 1 side", "1d1001": "1,000", "101d6": "100 dice", "60d6+41d4": "100 dice",
		"99999999999999999999d6": "100 dice", "1d6+99999999999999999999": "limit",
	} {
		if r, err := ParseRoll(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q is %v (%v); want a refusal with %q", typed, r, err, want)
		}
	}
}

func FuzzParseRoll(f *testing.F) {
	for _, seed := range []string{"2d", "d6", "1D6 + 10", "2d6+1d4", "1d6−6", "-1d4+7", "12"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		r, err := ParseRoll(typed)
		if err != nil {
			return
		}
		again, err := ParseRoll(r.String())
		if err != nil || again.String() != r.String() || again.Min() != r.Min() || again.Max() != r.Max() {
			t.Fatalf("%q is %v, which reads back as %v (%v)", typed, r, again, err)
		}
		var d Dice
		d.Reset(1<<61, 1<<62, 0)
		if middle := d.Roll("", r); middle != r.Min()+(r.Max()-r.Min()+1)/2 {
			t.Fatalf("the median of %v, from %d to %d, is %d", r, r.Min(), r.Max(), middle)
		}
	})
}
