package rules

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"testing"

	"example.com/duelsim/internal/luck"
)

func odds[R comparable](step func(d *Dice) R) map[R]float64 {
	all := map[R]float64{}
	EveryWay(func(d *Dice) {
		result := step(d)
		all[result] += d.Likelihood()
	})
	return all
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestRollsAgreeWithCountingEveryThrow(t *testing.T) {
	r, _ := ParseRoll("2d6+1d4-1d3+1")
	want := map[int32]float64{}
	for throw := range int32(6 * 6 * 4 * 3) {
		want[throw%6+1+throw/6%6+1+throw/36%4+1-(throw/144+1)+1] += 1.0 / 432
	}
	got, atMost := odds(func(d *Dice) int32 { return d.Roll("", r) }), 0.0
	for total := r.Min() - 1; total <= r.Max()+1; total++ {
		atMost += want[total]
		near(t, fmt.Sprint("the chance of ", total), got[total], want[total], 1e-15)
		near(t, fmt.Sprint("at most ", total), odds(func(d *Dice) bool { return d.AtMost("", r, total) })[true], atMost, 1e-14)
		near(t, fmt.Sprint("over ", total), odds(func(d *Dice) bool { return d.Over("", r, total) })[true], 1-atMost, 1e-14)
	}
}

func TestGradesOf3d6(t *testing.T) {
	got := odds(func(d *Dice) int32 { return d.Grade("", D(3, 6), 4, 3, 10, 16) })
	for grade, ways := range []float64{4, 0, 104, 104, 4} {
		near(t, fmt.Sprint("grade ", grade), got[int32(grade)], ways/216, 1e-15)
	}
}

func TestQuestionsAreIndependent(t *testing.T) {
	got := odds(func(d *Dice) [3]bool { return [3]bool{d.Coin(""), d.Chance("", Whole/10), d.AtMost("", D(1, 20), 14)} })
	near(t, "heads, yes and failure", got[[3]bool{true, true, false}], 0.5*0.1*0.3, 1e-15)
}

// 31 bits cannot answer 60 coins. Without a fresh number the last of them would always fall the same way.
func TestALongChainOfQuestionsStaysFair(t *testing.T) {
	const trials = 40_000
	var d Dice
	var heads, lucky float64
	for i := range uint64(trials) {
		number, spare := luck.Of(1, i).Draw(0).Half(0)
		d.Reset(uint64(number), luck.Span, spare)
		for range 59 {
			d.Coin("")
		}
		if d.Coin("") {
			heads++
		}
		for range 30 {
			d.Roll("", D(1, 100))
		}
		if d.AtMost("", D(1, 20), 1) {
			lucky++
		}
		if _, alone := d.Stretch(); alone {
			t.Fatal("the step claims to depend on its first number alone")
		}
	}
	// Four standard errors.
	near(t, "the 60th coin", heads/trials, 0.5, 4*math.Sqrt(0.25/trials))
	near(t, "a late 1 on d20", lucky/trials, 0.05, 4*math.Sqrt(0.0475/trials))
}

func TestAStretchEndsWhereTheAnswerChanges(t *testing.T) {
	answer := func(number uint64) (int32, uint64) {
		var d Dice
		d.Reset(number, luck.Span, 0)
		total := d.Roll("", D(2, 6))*100 + d.Roll("", D(1, 7))
		length, _ := d.Stretch()
		return total, length
	}
	stretches := 0
	for at := uint64(0); at < luck.Span; stretches++ {
		first, length := answer(at)
		at += length
		last, _ := answer(at - 1)
		if next, _ := answer(at % luck.Span); last != first || next == first {
			t.Fatalf("the stretch to %d gives %d, then %d, then %d", at, first, last, next)
		}
	}
	if stretches != 11*7 {
		t.Errorf("%d stretches", stretches)
	}
}

func TestAReplayShowsFacesThatFitTheAnswer(t *testing.T) {
	var line string
	d := Dice{Log: NewLog(1, func(s string) { line = s })}
	shown := regexp.MustCompile(`^check: 3d6\+1 rolls \(([1-6])\+([1-6])\+([1-6])\)\+1 = (\d+), needs 9 or less: (success|failure)$`)
	seen := map[string]bool{}
	for i := range uint64(3000) {
		d.Reset(i*(luck.Span/3000), luck.Span, 0)
		passed := d.AtMost("check", D(3, 6).Plus(1), 9)
		m := shown.FindStringSubmatch(line)
		if m == nil {
			t.Fatal(line)
		}
		n := func(i int) int { n, _ := strconv.Atoi(m[i]); return n }
		if n(1)+n(2)+n(3)+1 != n(4) || passed != (n(4) <= 9) || passed != (m[5] == "success") {
			t.Fatalf("%v: %s", passed, line)
		}
		seen[m[1]+m[2]+m[3]] = true
	}
	if len(seen) != 216 {
		t.Errorf("%d of the 216 throws were shown", len(seen))
	}
}
