package text

import "testing"

func TestWords(t *testing.T) {
	known := []string{"size", "strength", "skill"}
	for got, want := range map[string]string{
		Plain("Größe \x1b[2J\n\u202e"):    `Größe \x1b[2J\n\u202e`,
		Clip("abcdef", 4):                 "abc…",
		Shell("a.size=3"):                 "a.size=3",
		Shell("it's $(here)"):             `'it'\''s $(here)'`,
		Count(1234567):                    "1,234,567",
		Suggest("strenght", known):        "did you mean `strength`?",
		Suggest("SIZE", known):            "did you mean `size`?",
		Suggest("charisma", known):        "use size, strength or skill",
		List([]string{"one"}, "or") + ".": "one.",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNumber(t *testing.T) {
	for typed, want := range map[string]string{"010": "10", "1_000": "1000", "1e6": "1000000", "1.5M": "1500000", "40 %": "2/5", "−2": "-2", ".5": "1/2"} {
		if n, ok := Number(typed); !ok || n.RatString() != want {
			t.Errorf("%q is %v, want %s", typed, n, want)
		}
	}
	for _, typed := range []string{"", "%", "1,000", "0x10", "1/2", "1e9999", "NaN", "1m", "1__0"} {
		if n, ok := Number(typed); ok {
			t.Errorf("%q is %v", typed, n)
		}
	}
}
