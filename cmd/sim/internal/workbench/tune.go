package workbench

import (
	"fmt"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/reports"
	"example.com/duelsim/rules"
	"example.com/duelsim/rules/hitloc"
	"example.com/duelsim/sim/study"
)

// The limits on a tuning. At the least tolerance, each figure is confirmed on fewer than maxDuels.
const (
	maxTunedSizes  = 64
	leastTolerance = 0.002
)

type tuneRequest struct {
	draft
	Target string   `json:"target"` // hitloc's lethality, as after METRIC= in --target
	Sizes  string   `json:"sizes"`  // as after --sizes
	Locked []string `json:"locked"` // areas
}

type tuneProgress struct {
	Stage string  `json:"stage"`
	Done  float64 `json:"done"`
}

// tuned is the last line of a tuning's reply.
type tuned struct {
	Met     bool       `json:"met"`
	Finding string     `json:"finding"`
	Rows    []tunedRow `json:"rows"`
}

type tunedRow struct {
	Size   int32      `json:"size"`
	Ends   hitloc.Row `json:"ends"`
	Target float64    `json:"target"`
	Met    bool       `json:"met"`
}

func (s *Server) tune(c call, r tuneRequest) error {
	scenario, err := s.load(r.draft)
	if err != nil {
		return err
	}
	if scenario, err = scenario.With(onlyHitloc()); err != nil {
		return err
	}
	tuning, err := r.tuning()
	if err != nil {
		return err
	}
	var last tuneProgress
	tuning.Progress = func(stage string, done float64) {
		if stage != last.Stage || done >= last.Done+0.01 {
			last = tuneProgress{stage, done}
			c.send(last) // if the page has gone, the context says so
		}
	}
	result, err := study.Tune(c.ctx, scenario, tuning, s.work.options)
	if err != nil {
		return err
	}
	report, table := reports.Tune(result, ""), result.After.SzTable()
	line := tuned{Met: result.Met(), Finding: strings.Join(append([]string{report.Finding()}, report.Warnings()...), " ")}
	for _, k := range result.Cases {
		line.Rows = append(line.Rows, tunedRow{k.Size, table.Row(k.Size), k.Goals[0].Value, k.Met()})
	}
	return c.send(line)
}

func (r tuneRequest) tuning() (study.Tuning, error) {
	target, err := study.ParseTarget(hitloc.Ruleset().ID + "." + lethality + "=" + r.Target)
	if err != nil {
		return study.Tuning{}, err
	}
	sizes, err := study.ParseSizes(r.Sizes, "--sizes")
	switch {
	case err != nil:
	case len(sizes) > maxTunedSizes:
		err = rules.Faults{{Problem: fmt.Sprintf("%s is past the workbench's limit of %d sizes", text.Quote(r.Sizes), maxTunedSizes),
			Fix: "tune fewer here, and leave more to `sim tune`"}}
	case target.Tolerance != 0 && target.Tolerance < leastTolerance:
		err = rules.Faults{{Problem: fmt.Sprintf("%s is past the workbench's least tolerance of %g%%", text.Quote(r.Target), 100*leastTolerance),
			Fix: "allow more here, and leave less to `sim tune`"}}
	}
	return study.Tuning{Targets: []study.Target{target}, Table: &study.TableTuning{Sizes: sizes, Locked: r.Locked}}, err
}
