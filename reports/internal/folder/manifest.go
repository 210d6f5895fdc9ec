package folder

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
)

// A manifest lists the files that we wrote, by name.
type manifest map[string]*entry

type entry struct {
	sums    []string // SHA-256 of the contents: two while a file is being replaced, so that a crash disowns neither
	lasting bool
}

// On disk each line is a sum, a space, a mark and a name.
const (
	lastingMark = '+'
	plainMark   = ' '
)

func (m manifest) add(name, sum string, lasting bool) {
	if m[name] == nil {
		m[name] = &entry{}
	}
	m[name].sums, m[name].lasting = append(m[name].sums, sum), lasting
}

// readManifest skips lines that it cannot read: their files then count as the user's.
func readManifest(root *os.Root) (manifest, error) {
	m := manifest{}
	data, err := root.ReadFile(manifestName)
	if errors.Is(err, fs.ErrNotExist) {
		return m, nil
	}
	for line := range strings.Lines(strings.TrimPrefix(string(data), "\ufeff")) {
		sum, rest, _ := strings.Cut(strings.TrimRight(line, "\r\n"), " ")
		if len(sum) == 2*sha256.Size && len(rest) > 1 && fs.ValidPath(rest[1:]) {
			m.add(rest[1:], sum, rest[0] == lastingMark)
		}
	}
	return m, err
}

func (m manifest) writeTo(w io.Writer) error {
	for _, name := range slices.Sorted(maps.Keys(m)) {
		mark := plainMark
		if m[name].lasting {
			mark = lastingMark
		}
		for _, sum := range m[name].sums {
			if _, err := fmt.Fprintf(w, "%s %c%s\n", sum, mark, name); err != nil {
				return err
			}
		}
	}
	return nil
}

// untouched reports whether a file is still as we wrote it.
func (f *Folder) untouched(name string) bool {
	if info, err := f.root.Lstat(name); err != nil || !info.Mode().IsRegular() || f.ours[name] == nil {
		return false
	}
	file, err := f.root.Open(name)
	if err != nil {
		return false
	}
	defer file.Close()
	sum := sha256.New()
	_, err = io.Copy(sum, file)
	return err == nil && slices.Contains(f.ours[name].sums, hex.EncodeToString(sum.Sum(nil)))
}
