package workbench

import (
	"bytes"
	"errors"
	"io/fs"
	"net/http"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/reports"
	"example.com/duelsim/scenarios"
)

type downloadRequest struct {
	draft
	File string `json:"file"` // scenario.toml, table.FORMAT, table-printed.FORMAT, or a file of `sim run`
}

func (s *Server) download(c call, r downloadRequest) error {
	scenario, err := s.load(r.draft)
	if err != nil {
		return err
	}
	var content []byte
	switch name, format, _ := strings.Cut(r.File, "."); {
	case r.File == "scenario.toml":
		content = scenario.TOML()
	case name == "table":
		content, err = scenario.SzTable().Export(format, scenarios.SizesAsRows)
	case name == "table-printed":
		content, err = scenario.SzTable().Export(format, scenarios.AsPrinted)
	default:
		content, err = s.fileOfRun(c, r, scenario)
	}
	if err != nil {
		return err
	}
	c.w.Header().Set("Content-Disposition", "attachment")
	c.begin(http.StatusOK, "application/octet-stream")
	_, err = c.w.Write(content)
	return err
}

// fileOfRun waits for every duel, so that no file holds a figure that was still sharpening.
func (s *Server) fileOfRun(c call, r downloadRequest, scenario *scenarios.Scenario) ([]byte, error) {
	var file bytes.Buffer
	err := s.count(c, runRequest{draft: r.draft}, scenario, func(o *outcome, counted uint64) error {
		if counted < scenario.Duels() {
			return nil
		}
		return reports.Run(o.result).Render(&file, r.File)
	})
	if errors.Is(err, fs.ErrNotExist) {
		return nil, refuse(http.StatusNotFound, text.Quote(r.File)+" is not a file of a run", "ask for one such as summary.csv or report.html")
	}
	return file.Bytes(), err
}
