package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const noticesFile = "THIRD_PARTY_NOTICES.md"

const noticesHead = `# Third-party notices

The ` + "`sim`" + ` program contains the Go standard library and the modules below, under their own licences.

- Its plots embed the Liberation fonts, under the SIL Open Font License 1.1.
- Its SVG files are written with SVGo by Anthony Starks, unchanged, under Creative Commons Attribution 4.0.
- Portions of this software are copyright © The FreeType Project (www.freetype.org), used under the FreeType
  License. All rights reserved.

` + "`go -C tools run ./release notices`" + ` writes this file.
`

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|ofl)`)

// moreLicences names the files that a module's own licence points to.
var moreLicences = map[string]string{"github.com/golang/freetype": "licenses/ftl.txt", "gonum.org/v1/gonum": "THIRD_PARTY_LICENSES/*"}

// writeNotices gathers the licences of every module that is built into the program on any platform.
func writeNotices() error {
	root, err := output(nil, "go", "env", "GOROOT")
	if err != nil {
		return err
	}
	dirs := map[string]string{"Go": strings.TrimSpace(root)}
	for _, system := range systems {
		listed, err := output(platform(system, "amd64"), "go", "list", "-deps", "-f", "{{with .Module}}{{.Path}} {{.Dir}}{{end}}", "./cmd/sim")
		if err != nil {
			return err
		}
		for line := range strings.Lines(listed) {
			if path, dir, ok := strings.Cut(strings.TrimSpace(line), " "); ok && path != modulePath {
				dirs[path] = dir
			}
		}
	}
	notices := noticesHead
	for _, path := range slices.Sorted(maps.Keys(dirs)) {
		licences, err := licencesOf(path, dirs[path])
		if err != nil {
			return err
		}
		notices += "\n## " + path + "\n" + licences
	}
	return os.WriteFile(noticesFile, []byte(notices), 0o666)
}

func licencesOf(path, dir string) (licences string, err error) {
	files, _ := filepath.Glob(filepath.Join(dir, "*"))
	files = slices.DeleteFunc(files, func(file string) bool {
		info, err := os.Stat(file)
		return err != nil || info.IsDir() || !licenceName.MatchString(info.Name())
	})
	if pattern, ok := moreLicences[path]; ok {
		more, _ := filepath.Glob(filepath.Join(dir, pattern))
		files = append(files, more...)
	}
	if len(files) == 0 {
		return "", fmt.Errorf("%s has no licence file", path)
	}
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			return "", err
		}
		licences += "\n````text\n" + strings.TrimSpace(strings.ToValidUTF8(strings.ReplaceAll(string(content), "\r", ""), "?")) + "\n````\n"
	}
	return licences, nil
}
