package enginetest

import (
	"strings"
	"testing"

	"example.com/duelsim/rules"
	"example.com/duelsim/sim"
)

// ReplaysSay fails unless the replays of a match's first duels hold each of the phrases, and no unfilled blank.
func ReplaysSay(t testing.TB, m *rules.Match, phrases ...string) {
	t.Helper()
	var lines []string
	for number := range uint64(300) {
		for _, p := range sim.Replay(m, 1, number).Passages {
			lines = append(lines, p.Lines...)
		}
	}
	told := strings.Join(lines, "\n")
	for _, phrase := range phrases {
		if !strings.Contains(told, phrase) {
			t.Errorf("no replay says %q", phrase)
		}
	}
	if strings.Contains(told, "{") {
		t.Error("a replay has an unfilled blank")
	}
}
