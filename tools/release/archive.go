package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"cmp"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// shipped is what goes into an archive beside the program.
var shipped = []string{"README.md", "CHANGELOG.md", "LICENSE", noticesFile, "docs", "cluster"}

// buildArchive returns a platform's archive, which holds one folder named as it is.
func buildArchive(version, system, processor string) (name string, archive []byte, err error) {
	stage, err := os.MkdirTemp("", "duelsim-release")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(stage)
	name = fmt.Sprintf("duelsim-%s-%s-%s", version, strings.Replace(system, "darwin", "macos", 1), processor)
	dir := filepath.Join(stage, name) + string(filepath.Separator)
	if _, err := output(platform(system, processor), "go", "build", "-trimpath", "-o", dir,
		"-ldflags", "-s -w -X "+modulePath+"/internal/version.release="+version, "./cmd/sim"); err != nil {
		return "", nil, err
	}
	if _, err := output(nil, "git", append([]string{"--work-tree", dir, "restore", "--source", "HEAD", "--overlay", "--"}, shipped...)...); err != nil {
		return "", nil, err
	}

	var b bytes.Buffer
	if system == "windows" {
		w := zip.NewWriter(&b)
		err = cmp.Or(w.AddFS(os.DirFS(stage)), w.Close())
		return name + ".zip", b.Bytes(), err
	}
	squeezed := gzip.NewWriter(&b)
	w := tar.NewWriter(squeezed)
	err = cmp.Or(w.AddFS(os.DirFS(stage)), w.Close(), squeezed.Close())
	return name + ".tar.gz", b.Bytes(), err
}
