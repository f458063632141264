// Package check judges somebody's solution of the puzzle against the solver, and explains
// the smallest position that it gets wrong.
//
// A search (search.go) goes through the stages of a plan (plan.go), each on every core
// (round.go). A failure counts only if it comes again when it is run alone (trial.go). It is
// then made smaller (shrink.go), and held against the known mistakes (diagnose.go). If none
// fits, the report says what the wrong answers have in common (lead.go).
package check

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/runner"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/phrase"
)

// Options say what to judge, and how hard to try.
type Options struct {
	File    string   // a source file, or else
	Command []string // a program and its arguments

	// Cases, if there are any, are all that is run, however long they take.
	Cases    []game.Position
	MaxPairs int
	Time     time.Duration // for the search that follows the fixed tests
	Limit    time.Duration // of CPU time, for one case
	Seed     uint64

	// Grade, for a file, asks how many of the fixed tests or cases pass, whatever fails first.
	Grade bool

	// Progress is told the share of a task that is done. Its calls do not overlap.
	Progress func(task string, done float64)
}

// Validate says which option, if any, is out of its range.
func (opts Options) Validate() error {
	switch {
	case opts.MaxPairs < 1 || opts.MaxPairs > board.MaxPairs:
		return fmt.Errorf("--max-pairs is %d; a board holds 1 to %d pairs", opts.MaxPairs, board.MaxPairs)
	case opts.Time < 0:
		return fmt.Errorf("--time is %v; give a length of time, such as 20s", opts.Time)
	case opts.Limit <= 0:
		return fmt.Errorf("--limit is %v; give the CPU time that one case may take, such as 10s", opts.Limit)
	}
	return nil
}

// Run judges a solution under valid options, and leaves nothing running. There is always
// a report, even if ctx is cancelled or the solution cannot be run.
func Run(ctx context.Context, opts Options) *Report {
	s, start := &search{Options: opts, onePair: map[game.Position]bool{}}, time.Now()
	s.plan()
	s.report = &Report{
		File: opts.File, Failures: []*Failure{}, Covered: make([]Coverage, board.MaxPairs+1), Notes: []string{},
		LimitSeconds: seconds(opts.Limit), Seed: opts.Seed, tests: s.tests, ownCases: len(opts.Cases) > 0,
	}
	s.report.conclude(s.run(ctx))
	s.report.Seconds = seconds(time.Since(start))
	return s.report
}

func (s *search) run(ctx context.Context) (err error) {
	if len(s.Command) > 0 {
		s.program, err = runner.NewCommand(s.Command)
	} else {
		s.program, err = runner.Build(ctx, s.File, s.Limit)
	}
	if load, ok := errors.AsType[*runner.LoadError](err); ok {
		s.report.Failures = []*Failure{{Verdict: verdicts[load.Ending], Error: "it never finished loading:\n" + load.Detail}}
		s.report.TestsPassed = new(0)
		return nil
	} else if err != nil {
		return err
	}
	for range runtime.GOMAXPROCS(0) {
		s.workers = append(s.workers, s.program.NewWorker(s.Limit))
	}
	err = s.findFailures(ctx)
	for _, worker := range s.workers {
		worker.Close()
	}
	s.report.Notes = s.notes(s.program.Close())
	return err
}

// notes returns the remarks on how the check went, given the error of its clean-up.
func (s *search) notes(leftover error) []string {
	notes := append([]string{}, s.program.Notes()...)
	if len(s.flukes) > 0 {
		notes = append(notes, fmt.Sprintf("%s went wrong once and not when run again alone, so that is not held against the solution.\n"+
			"Unless the machine was overloaded, look for chance in it, or a variable that is never set.\nThe first was %v, and got: %s",
			phrase.Count(len(s.flukes), "case"), s.flukes[0].position, string(s.flukes[0].Answer)+s.flukes[0].Detail))
	}
	if leftover != nil {
		notes = append(notes, fmt.Sprintf("Temporary files are left behind (%v).", leftover))
	}
	return notes
}
