package main

import (
	"context"
	"errors"
	"io"
	"testing"

	"example.com/duelsim/rules"
)

func TestCtrlCDoesNotWaitForAReader(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	_, err := readUnlessInterrupted(&console{ctx: ctx, err: io.Discard}, func() (int, []rules.Fault, error) {
		interrupt()
		<-t.Context().Done()
		return 1, nil, nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}
