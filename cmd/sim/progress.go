package main

import (
	"time"

	"github.com/schollz/progressbar/v3"
)

// A progress is a bar on standard error, if that is a terminal. A job that is soon done never shows it.
type progress struct {
	bar    *progressbar.ProgressBar // nil without a terminal
	began  time.Time
	unseen uint64
	shown  bool
}

// progress returns a bar for total things, such as duels. A total of 0 is unknown, and gives a spinner.
func (c *console) progress(what string, total uint64) *progress {
	p := &progress{began: time.Now()}
	if terminalWidth(c.err) == 0 {
		return p
	}
	most := int64(total)
	if most <= 0 {
		most = -1
	}
	p.bar = progressbar.NewOptions64(most, progressbar.OptionSetWriter(c.err), progressbar.OptionSetDescription(what),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetWidth(20), progressbar.OptionClearOnFinish(),
		progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionShowCount()) // without a count it draws nothing under 1%
	return p
}

// add counts n more as done. Calls must come one at a time.
func (p *progress) add(n uint64) {
	const quiet = 300 * time.Millisecond
	if p.unseen += n; p.bar != nil && time.Since(p.began) > quiet {
		_ = p.bar.Add64(int64(p.unseen)) // a bar that cannot be drawn is no reason to stop
		p.unseen, p.shown = 0, true
	}
}

// done wipes the bar. Call it before printing anything else.
func (p *progress) done() {
	if p.shown {
		_ = p.bar.Clear()
	}
	p.bar, p.shown = nil, false
}
