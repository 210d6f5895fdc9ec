package workbench

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"golang.org/x/sync/semaphore"

	"example.com/duelsim/sim"
)

const (
	maxRuns = 4

	// A cancelled run takes a moment to end, so a request waits this long for its place before it is refused.
	queueTime = 2 * time.Second
)

// work bounds the requests that are being answered. They take turns at one pool, a pass at a time, so that its tables
// stay warm and have one memory budget.
type work struct {
	options sim.Options
	wait    time.Duration
	places  chan struct{}
	turn    *semaphore.Weighted
	pool    *sim.Pool
}

func newWork(o sim.Options) (*work, error) {
	pool, err := sim.NewPool(o)
	return &work{o, queueTime, make(chan struct{}, maxRuns), semaphore.NewWeighted(1), pool}, err
}

// do answers a request once it has a place.
func (w *work) do(ctx context.Context, answer func() error) error {
	select {
	case w.places <- struct{}{}:
		defer func() { <-w.places }()
	case <-ctx.Done():
	case <-time.After(w.wait):
		return refuse(http.StatusTooManyRequests, fmt.Sprintf("the workbench is at its limit of %d runs at once", maxRuns),
			"wait for one to end, or close its other tabs")
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return answer()
}

// The first pass is small, for an answer at once. Later ones aim to take longer each time, since the figures move less.
const (
	firstPass    = 1000
	shortestPass = 60 * time.Millisecond
	longestPass  = 300 * time.Millisecond
)

// A pass counts n duels, from the one numbered first.
type pass func(pool *sim.Pool, first, n uint64) error

// sharpen goes through the duels in order, in passes, and after each tells show how many have been counted. The sum of
// the passes is exactly one run of them all.
func (w *work) sharpen(ctx context.Context, duels uint64, count pass, show func(counted uint64) error) error {
	counted, n := uint64(0), uint64(firstPass)
	for aim := shortestPass; counted < duels; aim = min(2*aim, longestPass) {
		n = min(n, duels-counted)
		took, err := w.takeTurn(ctx, count, counted, n)
		if err != nil {
			return err
		}
		counted += n
		if err := show(counted); err != nil {
			return err
		}
		n = (uint64(float64(n)*aim.Seconds()/took.Seconds())/firstPass + 1) * firstPass
	}
	return nil
}

func (w *work) takeTurn(ctx context.Context, count pass, first, n uint64) (took time.Duration, err error) {
	if err := w.turn.Acquire(ctx, 1); err != nil {
		return 0, err
	}
	defer w.turn.Release(1)
	began := time.Now()
	if err := count(w.pool, first, n); err != nil {
		return 0, err
	}
	return max(time.Since(began), time.Millisecond), ctx.Err()
}
