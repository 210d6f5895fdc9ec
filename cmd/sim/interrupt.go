package main

import (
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
	select {
	case <-done:
	case <-c.ctx.Done():
		select {
		case <-done:
		case <-time.After(patience):
			return none, c.ctx.Err()
		}
	}
	c.warn(warnings)
	return value, err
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
