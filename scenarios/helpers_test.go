package scenarios

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/duelsim/rules"
)

// files is a folder in memory. The scenario under test is duel.toml.
type files map[string]string

func (f files) loader() Loader {
	folder := fstest.MapFS{}
	for name, content := range f {
		folder[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return Loader{Open: func(path string) (fs.File, error) { return folder.Open(filepath.ToSlash(path)) }}
}

func (f files) try(sets ...string) (*Scenario, error) {
	return f.loader().Load("duel.toml", changes(sets...)...)
}

func (f files) load(t *testing.T, sets ...string) *Scenario {
	t.Helper()
	s, err := f.try(sets...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func duel(source string) files { return files{"duel.toml": source} }

func changes(sets ...string) (list []Change) {
	for _, set := range sets {
		key, value, _ := strings.Cut(set, "=")
		list = append(list, Change{Key: key, Value: value})
	}
	return list
}

func values(s *Scenario) map[string]string {
	all := map[string]string{}
	for _, setting := range s.Settings() {
		all[setting.Key] = setting.Value
	}
	return all
}

// wantValues checks settings, each given as KEY=VALUE.
func wantValues(t *testing.T, s *Scenario, want ...string) {
	t.Helper()
	got := values(s)
	for _, c := range changes(want...) {
		if value, ok := got[c.Key]; !ok || value != c.Value {
			t.Errorf("%s is %q, want %q", c.Key, value, c.Value)
		}
	}
}

// wantLines checks that there is one fault for each pattern, in order. A * in a pattern stands for any text.
func wantLines(t *testing.T, got []rules.Fault, want ...string) {
	t.Helper()
	ok := len(got) == len(want)
	for i := 0; ok && i < len(want); i++ {
		rest := filepath.ToSlash(got[i].Error())
		for part := range strings.SplitSeq(want[i], "*") {
			var found bool
			_, rest, found = strings.Cut(rest, part)
			ok = ok && found
		}
	}
	if !ok {
		t.Errorf("got\n%v\nwant\n%s", rules.Faults(got), strings.Join(want, "\n"))
	}
}

func faultsOf(_ any, err error) (faults rules.Faults) {
	errors.As(err, &faults)
	return faults
}
