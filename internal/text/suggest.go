package text

import (
	"strings"
)

// Suggest returns the fix for a word that is none of the known ones: the nearest of them, or else a list.
func Suggest(word string, known []string) string {
	if near, ok := Nearest(word, known); ok {
		return "did you mean " + Quote(near) + "?"
	}
	if len(known) == 0 {
		return "remove it"
	}
	const most = 20
	var shown []string
	for _, k := range known[:min(len(known), most)] {
		shown = append(shown, Clip(k, 40))
	}
	if len(known) > most {
		shown = append(shown, "another that `sim explain` lists")
	}
	return "use " + List(shown, "or")
}

// Nearest returns the known word that word is most likely a slip for, if any is close enough.
func Nearest(word string, known []string) (string, bool) {
	typed := []rune(strings.ToLower(Clip(word, 80)))
	best, least := "", len(typed)/3+1
	for _, k := range known {
		if d := distance(typed, []rune(strings.ToLower(Clip(k, 80)))); d < least {
			best, least = k, d
		}
	}
	if best != "" || len(typed) < 3 {
		return best, best != ""
	}
	for _, k := range known {
		if strings.HasPrefix(strings.ToLower(k), string(typed)) {
			return k, true
		}
	}
	return "", false
}

// distance counts the insertions, deletions, changes and swaps of neighbours that turn a into b.
func distance(a, b []rune) int {
	before, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range last {
		last[j] = j
	}
	for i := range a {
		row[0] = i + 1
		for j := range b {
			change := last[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, last[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], before[j-1]+1)
			}
		}
		before, last, row = last, row, before
	}
	return last[len(b)]
}
