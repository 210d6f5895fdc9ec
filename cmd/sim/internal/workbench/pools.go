package workbench

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"runtime"
	"sync"
	"time"

	"example.com/duelsim/sim"
)

const (
	maxRuns = 4

	// Each worker of each pool keeps tables of its own, so more than this cost more memory than a page gains.
	usualWorkers = 8

	// A cancelled run takes a moment to give its pool back, so a request waits this long before it is refused.
	queueTime = 2 * time.Second
)

// pools bounds the requests at work, and keeps their tables warm.
type pools struct {
	options sim.Options
	wait    time.Duration
	busy    chan struct{}

	mu   sync.Mutex
	idle []*sim.Pool // the warmest last
}

func newPools(o sim.Options) *pools {
	o.Workers = cmp.Or(o.Workers, min(runtime.GOMAXPROCS(0), usualWorkers))
	return &pools{options: o, wait: queueTime, busy: make(chan struct{}, maxRuns)}
}

// lend calls work with a pool that nothing else is using.
func (p *pools) lend(ctx context.Context, work func(*sim.Pool) error) error {
	select {
	case p.busy <- struct{}{}:
		defer func() { <-p.busy }()
	case <-ctx.Done():
	case <-time.After(p.wait):
		return refuse(http.StatusTooManyRequests, fmt.Sprintf("the workbench is at its limit of %d runs at once", maxRuns),
			"wait for one to end, or close its other tabs")
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	pool, err := p.take()
	if err != nil {
		return err
	}
	err = work(pool)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, pool)
	return err
}

func (p *pools) take() (*sim.Pool, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	last := len(p.idle) - 1
	if last < 0 {
		return sim.NewPool(p.options)
	}
	pool := p.idle[last]
	p.idle = p.idle[:last]
	return pool, nil
}

// The first pass is small, for an answer at once. Later ones aim to take longer each time, since the figures move less.
const (
	firstPass    = 1000
	shortestPass = 60 * time.Millisecond
	longestPass  = 500 * time.Millisecond
)

// sharpen goes through the duels in order, in passes. count adds n duels from first on, and show is then told how
// many there are so far. The sum of the passes is exactly one run of them all.
func sharpen(ctx context.Context, duels uint64, count func(first, n uint64) error, show func(counted uint64) error) error {
	counted, pass := uint64(0), uint64(firstPass)
	for aim := shortestPass; counted < duels; aim = min(2*aim, longestPass) {
		n, began := min(pass, duels-counted), time.Now()
		if err := count(counted, n); err != nil {
			return err
		}
		took := max(time.Since(began), time.Millisecond)
		if err := ctx.Err(); err != nil {
			return err
		}
		counted += n
		if err := show(counted); err != nil {
			return err
		}
		pass = (uint64(float64(n)*aim.Seconds()/took.Seconds())/firstPass + 1) * firstPass
	}
	return nil
}
