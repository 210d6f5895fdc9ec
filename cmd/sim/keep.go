package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/duelsim/internal/text"
	"example.com/duelsim/sim"
	"example.com/duelsim/sim/study"
)

// keepFlags is for a job that saves its work as it goes, and can be split.
type keepFlags struct {
	Shard   *string `placeholder:"I/N" help:"Run only part I of N, counted from 0. 'sim merge' joins the parts."`
	Resume  bool    `xor:"start" help:"Go on with the interrupted job in the output folder. With none there, start it."`
	Restart bool    `xor:"start" help:"Start again, even if the output folder holds a long interrupted job."`
	DryRun  bool    `help:"Check the scenario and the flags, say how large the job is, and stop."`
}

func (f keepFlags) shard() (sim.Shard, error) {
	if f.Shard == nil {
		return sim.Shard{}, nil
	}
	typed := text.Quote(*f.Shard)
	before, after, _ := strings.Cut(*f.Shard, "/")
	index, badIndex := strconv.Atoi(strings.TrimSpace(before))
	count, badCount := strconv.Atoi(strings.TrimSpace(after))
	switch {
	case badIndex != nil || badCount != nil || count < 1:
		return sim.Shard{}, badUsage("--shard", typed+" is not a part of a whole", "write I/N, as in 0/8 for the first of eight")
	case count > study.MaxShards:
		return sim.Shard{}, badUsage("--shard", typed+" is past the limit of "+text.Count(study.MaxShards)+" shards", "use fewer")
	case index < 0 || index >= count:
		return sim.Shard{}, badUsage("--shard", typed+" is not one of the parts", fmt.Sprintf("they are counted from 0, so give 0/%d to %d/%[1]d", count, count-1))
	}
	return sim.Shard{Index: index, Count: count}, nil
}

func (f keepFlags) start() study.Start {
	switch {
	case f.Resume:
		return study.Resume
	case f.Restart:
		return study.Restart
	}
	return study.Afresh
}

// jobName ends the name of the default folder, so that each shard has its own.
func jobName(command string, shard sim.Shard) string {
	if shard.Count == 0 {
		return command
	}
	return fmt.Sprintf("%s-shard-%d-of-%d", command, shard.Index, shard.Count)
}

// tellSize is all that --dry-run does, once the job is checked.
func tellSize(c *console, points int, duels uint64) error {
	of := ""
	if points > 1 {
		of = " at " + text.Count(uint64(points)) + " points"
	}
	fmt.Fprintf(c.out, "The job is sound, and would fight %s duels%s.\n", text.Count(duels), of)
	return nil
}

// tellResumed says what --resume found.
func (f keepFlags) tellResumed(c *console, out *output, resumed bool, left uint64) {
	if resumed {
		fmt.Fprintf(c.err, "Resuming the job in %s, with %s duels to go.\n", text.Plain(out.dir), text.Count(left))
	} else if f.Resume {
		fmt.Fprintf(c.err, "There is no job to resume in %s, so it starts from the beginning.\n", text.Plain(out.dir))
	}
}

// tellKept says how to go on, if a job was interrupted.
func tellKept(c *console, stopped error) {
	if errors.Is(stopped, context.Canceled) {
		fmt.Fprintln(c.err, "The work so far is saved: the same command with --resume goes on with it.")
	}
}

// fight runs a job of that many duels under a progress bar.
func (f engineFlags) fight(c *console, duels uint64, run func(context.Context, *sim.Pool) error) error {
	bar := c.progress(text.Count(duels)+" duels", duels)
	defer bar.done()
	options, err := f.options(bar)
	if err != nil {
		return err
	}
	pool, err := sim.NewPool(options)
	if err != nil {
		return err
	}
	return run(c.ctx, pool)
}
