package reports

import (
	"fmt"
	"slices"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study"
)

// Sweep reports how the figures move with the varied keys. Its own file is sweep.csv, which has every metric.
// metrics, each SIDE.METRIC, are those to draw and to speak of; without any it picks them.
//
// The report reads the sweep's points again whenever it is rendered, so the sweep must not run on meanwhile. The
// error is that of [CheckSweepMetrics], or a failure to read them.
func Sweep(w *study.Sweep, metrics ...string) (*Report, error) {
	v, err := newSweepView(w, metrics)
	if err != nil {
		return nil, err
	}
	r := newReport("sweep", w.Scenario, v.scale())
	r.scenario = string(w.TOML())
	for _, warning := range w.Warnings() {
		r.cautions = append(r.cautions, warning.Error())
	}
	addSweepData(r, w)
	done, total := w.Progress()
	if done < total {
		r.partial = fmt.Sprintf("the sweep was stopped early, with %s of its %s finished.", text.Count(uint64(done)), counted(uint64(total), "point"))
	}
	switch {
	case w.Shard.Count > 1:
		r.fields = append(r.fields, field{"shard", w.Shard})
		r.finding = fmt.Sprintf("Shard %d/%d has %s of the sweep's %s. `sim merge` joins the shards, and draws the whole.",
			w.Shard.Index, w.Shard.Count, text.Count(uint64(done)), counted(uint64(w.Size()), "point"))
	case done == 0:
		r.finding = "No point was finished."
	default:
		r.finding = v.finding()
		v.warn(r)
		v.addSections(r)
	}
	r.section("Run it again", onPage, commands{{"The whole sweep, with the same dice", v.rerun(metrics)}})
	r.section("The scenario before any key is varied", onPage, paragraph("What follows describes the scenario from which every point starts."))
	r.addBackground(w.Scenario)
	return r, nil
}

func addSweepData(r *Report, w *study.Sweep) {
	type varied struct {
		Key    string   `json:"key"`
		Values []string `json:"values"`
	}
	var axes []varied
	var columns []string
	for _, axis := range w.Axes {
		axes, columns = append(axes, varied{axis.Key, axis.Values}), append(columns, axis.Key)
	}
	r.fields = append(r.fields, field{"duels", w.Scenario.Duels()}, field{"axes", axes})
	r.addData("sweep", append(columns, summaryColumns...), func(rec *record) {
		for p, err := range w.Points() {
			if rec.err = err; err != nil {
				return
			}
			for _, s := range p.Summaries {
				for _, f := range s.Figures {
					for i, at := range p.At {
						rec.text(w.Axes[i].Values[at])
					}
					rec.figure(s.Ruleset, f, s.Duels).end()
				}
			}
		}
	})
}

// CheckSweepMetrics refuses, with [rules.Faults], any that is not a SIDE.METRIC of the sweep's first or last point.
func CheckSweepMetrics(w *study.Sweep, metrics ...string) error {
	_, err := sweepMetrics(w, metrics)
	return err
}

func sweepMetrics(w *study.Sweep, names []string) (chosen []sim.Metric, err error) {
	if len(names) == 0 {
		names = []string{lethality, "a.win", crippling, blows}
		if slices.ContainsFunc(w.Axes, oneSided) {
			names[0], names[1] = names[1], names[0]
		}
	}
	matches := w.Scenario.Matches()
	for _, number := range []int{0, w.Size() - 1} {
		if point, err := w.At(number); err == nil {
			matches = append(matches, point.Matches()...)
		}
	}
	known, metrics := []string{}, map[string]sim.Metric{}
	for _, match := range matches {
		for _, m := range sim.Metrics(match) {
			known, metrics[m.String()] = append(known, m.String()), m
			metrics[match.Game.ID+"."+m.String()] = m // as targets name it; it is still drawn for every game
		}
	}
	for _, name := range names {
		m, ok := metrics[name]
		if !ok {
			return nil, rules.Faults{{Place: rules.Place{File: "--metric"}, Problem: text.Quote(name) + " is not a metric", Fix: suggestMetric(name, known)}}
		}
		if !slices.Contains(chosen, m) {
			chosen = append(chosen, m)
		}
	}
	return chosen, nil
}

func suggestMetric(name string, known []string) string {
	if ruleset, rest, _ := strings.Cut(name, "."); slices.Contains(known, rest) {
		return "the sweep has no ruleset " + text.Quote(ruleset) + ", so write " + text.Quote(rest)
	}
	if i := slices.IndexFunc(known, func(k string) bool { return strings.HasSuffix(k, "."+name) }); i >= 0 {
		name = known[i]
	}
	if near, ok := text.Nearest(name, known); ok {
		return "did you mean " + text.Quote(near) + "?"
	}
	return "write SIDE.METRIC as in summary.csv, such as duel.lethality or a.win"
}

func oneSided(axis scenarios.Axis) bool {
	return strings.HasPrefix(axis.Key, "a.") || strings.HasPrefix(axis.Key, "b.")
}

func (v *sweepView) scale() string {
	scale := counted(uint64(v.Size()), "point")
	if !slices.ContainsFunc(v.Axes, func(a scenarios.Axis) bool { return a.Key == "duels" }) {
		scale += " of " + counted(v.Scenario.Duels(), "duel") + " in each ruleset"
	}
	return scale
}

func (v *sweepView) rerun(metrics []string) string {
	var flags []string
	if !slices.EqualFunc(v.Axes, v.Scenario.Sweep(), func(a, b scenarios.Axis) bool { return a.Key == b.Key && slices.Equal(a.Values, b.Values) }) {
		for _, assignment := range v.Vary() {
			flags = append(flags, "--vary", assignment)
		}
	}
	return rerunLine("sweep", v.Scenario, append(flags, "--metric", strings.Join(metrics, ","))...)
}

// Merged reports a job whose shards have been joined, as if it had run whole. It also writes the job's scenario
// under the name given, which the commands on its page then use. metrics and the error are as for [Sweep].
func Merged(m *study.Merged, scenarioFile string, metrics ...string) (r *Report, err error) {
	if m.Run != nil {
		r = Run(m.Run)
	} else if r, err = Sweep(m.Sweep, metrics...); err != nil {
		return nil, err
	}
	r.extras = append(r.extras, extra{scenarioFile, []byte(r.scenario)})
	return r, nil
}
