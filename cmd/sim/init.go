package main

import (
	_ "embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/scenarios"
)

//go:embed starter.toml
var starter string

type initCommand struct {
	File string `arg:"" optional:"" default:"scenario.toml" help:"The file to write (default: ${default}), or - for standard output."`
	From string `placeholder:"NAME" help:"Copy this built-in scenario or fighter instead."`
}

func (initCommand) Help() string {
	return `It never overwrites a file.

Examples:

  sim init duel.toml
  sim init rematch.toml --from knight-ogre
  sim init my-knight.toml --from knight`
}

func (cmd initCommand) Run(c *console) error {
	source, next := starter, "sim run "+text.Shell(cmd.File)
	if cmd.From != "" {
		catalogue := scenarios.BuiltIn()
		entries := slices.Concat(catalogue.Scenarios, catalogue.Fighters)
		i := slices.Index(entryNames(entries), cmd.From)
		if i < 0 {
			return badUsage("--from", text.Quote(cmd.From)+" is not a built-in scenario or fighter", text.Suggest(cmd.From, entryNames(entries)))
		}
		if source = entries[i].Source; i >= len(catalogue.Scenarios) {
			next = "sim run --set " + text.Shell("a.base="+cmd.File)
		}
	}
	if cmd.File == "-" {
		fmt.Fprint(c.out, source)
		return nil
	}
	if err := writeNew(cmd.File, source); err != nil {
		return err
	}
	fmt.Fprintf(c.out, "Wrote %s. Edit it, then:\n  %s\n", text.Plain(cmd.File), next)
	return nil
}

func entryNames(entries []scenarios.Entry) (names []string) {
	for _, entry := range entries {
		names = append(names, entry.Name)
	}
	return names
}

// writeNew writes a file that does not exist yet, and leaves nothing behind if it fails.
func writeNew(path, content string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return badUsage("", text.Quote(path)+" is already there, and was left alone", "name a new file, as in `sim init duel2.toml`")
	} else if err != nil {
		return err
	}
	_, err = io.WriteString(file, content)
	if err = errors.Join(err, file.Close()); err != nil {
		os.Remove(path)
	}
	return err
}
