package text

import (
	"fmt"
	"testing"
)

func TestPanes(t *testing.T) {
	widths := []int{4, 6, 6, 6, 6}
	for room, want := range map[int]string{
		0:  "[{[0 1 2 3 4] 2}]",
		36: "[{[0 1 2 3 4] 2}]",
		35: "[{[0 1 2 3 4] 1}]",
		31: "[{[0 1 2] 2} {[0 3 4] 2}]",
		5:  "[{[0 1] 2} {[0 2] 2} {[0 3] 2} {[0 4] 2}]",
	} {
		if got := fmt.Sprint(Panes(widths, 1, room)); got != want {
			t.Errorf("in %d columns: %s, want %s", room, got, want)
		}
	}
}
