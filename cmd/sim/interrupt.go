package main

import (
	"fmt"
	"sync"
	"time"

	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
)

// readUnlessInterrupted returns what read does and prints its warnings, but does not wait for it after Ctrl-C. The
// readers cannot be told to stop, and a huge workbook takes them a minute.
func readUnlessInterrupted[T any](c *console, read func() (T, []rules.Fault, error)) (T, error) {
	const patience = 500 * time.Millisecond // so that an ordinary file is read, and its job stops in the ordinary way
	var value, none T
	var warnings []rules.Fault
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		value, warnings, err = read()
	}()
	if c.outlasts(done, patience) {
		return none, c.ctx.Err()
	}
	c.warn(warnings)
	return value, err
}

// tellIfSlowToStop says why the program is still there, if done is not called soon after Ctrl-C. Print nothing until then.
func (c *console) tellIfSlowToStop(why string) (done func()) {
	finished := make(chan struct{})
	var watcher sync.WaitGroup
	watcher.Go(func() {
		if c.outlasts(finished, 2*time.Second) {
			fmt.Fprintln(c.err, why)
		}
	})
	return func() {
		close(finished)
		watcher.Wait()
	}
}

// outlasts waits for some work to finish, and reports whether it gave up, that long after Ctrl-C.
func (c *console) outlasts(finished <-chan struct{}, patience time.Duration) bool {
	select {
	case <-finished:
		return false
	case <-c.ctx.Done():
	}
	select {
	case <-finished:
		return false
	case <-time.After(patience):
		return true
	}
}

// loadScenario leaves the scenario's warnings to its caller.
func (c *console) loadScenario(nameOrPath string, changes ...scenarios.Change) (*scenarios.Scenario, error) {
	return readUnlessInterrupted(c, func() (*scenarios.Scenario, []rules.Fault, error) {
		s, err := scenarios.Load(nameOrPath, changes...)
		if err != nil {
			err = explainMistake(nameOrPath, err)
		}
		return s, nil, err
	})
}
