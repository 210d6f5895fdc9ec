package main

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"

	"example.com/duelsim/internal/text"
)

// A progress is a bar on standard error, if that is a terminal. A job that is soon done never shows it.
type progress struct {
	count atomic.Uint64
	done  func() // wipes the bar; call it before printing anything else
}

// progress returns a bar for total steps, headed by what the job does. A total of 0 is unknown, and gives a spinner.
func (c *console) progress(doing string, total uint64) *progress {
	p := &progress{done: func() {}}
	screen := terminalWidth(c.err)
	if screen == 0 {
		return p
	}
	most := int64(total)
	if most <= 0 {
		most = -1
	}
	const besides = 30 // columns for the percentage and the times; a line that wraps could not be drawn over
	doing = text.Clip(doing, max(screen-besides-10, 1))
	bar := progressbar.NewOptions64(most, progressbar.OptionSetWriter(c.err), progressbar.OptionSetDescription(doing),
		progressbar.OptionSetWidth(min(max(screen-besides-columns(doing), 1), 20)), progressbar.OptionClearOnFinish(),
		progressbar.OptionSetSpinnerChangeInterval(0))
	stop := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() { p.draw(c, bar, doing, stop) })
	p.done = sync.OnceFunc(func() {
		close(stop)
		drawing.Wait()
	})
	return p
}

// add counts n more as done.
func (p *progress) add(n uint64) { p.count.Add(n) }

// draw goes by the clock, so that the bar is alive through work that reports nothing, such as exact odds.
// A bar that cannot be drawn is no reason to stop, so its errors are dropped.
func (p *progress) draw(c *console, bar *progressbar.ProgressBar, doing string, stop <-chan struct{}) {
	const quiet, frame = 300 * time.Millisecond, 100 * time.Millisecond
	for wait, shown := quiet, uint64(0); ; wait = frame {
		select {
		case <-stop:
			if wait == frame {
				if c.ctx.Err() != nil {
					bar.Describe(doing + "  ") // to wipe the terminal's ^C too
				}
				_ = bar.Clear()
			}
			return
		case <-time.After(wait):
		}
		count := p.count.Load()
		_ = bar.Add64(int64(count - shown))
		bar.Describe(doing) // the library draws by itself only when the percentage changes
		shown = count
	}
}
