// Package check judges somebody's solution of the puzzle against the solver, and explains
// the smallest position that it gets wrong.
//
// A check goes through the stages of a plan (plan.go), each on every core (round.go). A
// failure counts only if it comes again when it is run alone (trial.go). It is then made
// smaller (shrink.go), and held against the known mistakes (diagnose.go).
package check

import (
	"context"
	"fmt"
	"runtime"
	"time"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/app/check/mistake"
	"example.com/cardmatch/internal/app/check/runner"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/english"
)

// Options say what to judge, and how hard to try.
type Options struct {
	File    string   // a source file, or else
	Command []string // a program and its arguments

	// Cases, if there are any, are all that is run, however long they take.
	Cases    []game.Position
	MaxPairs int
	Time     time.Duration // for the whole search, building included
	Limit    time.Duration // of CPU time, for one case
	Seed     uint64

	// Progress, if set, is told the share of the search that is done. Its calls do not overlap.
	Progress func(done float64)

	overtime time.Duration // in place of the constant, for tests that must not depend on the clock
}

// Run tries positions until one fails or time is up. A failure is a Report; an error means
// that there is no verdict. If ctx is cancelled once the solution is built, both come
// back: the report says what was covered until then. Nothing is left running.
func Run(ctx context.Context, opts Options) (*Report, error) {
	switch {
	case opts.MaxPairs < 1 || opts.MaxPairs > board.MaxPairs:
		return nil, fmt.Errorf("--max-pairs is %d; a board holds 1 to %d pairs", opts.MaxPairs, board.MaxPairs)
	case opts.Time < 0:
		return nil, fmt.Errorf("--time is %v; give a length of time, such as 20s", opts.Time)
	case opts.Limit <= 0:
		return nil, fmt.Errorf("--limit is %v; give the CPU time that one case may take, such as 10s", opts.Limit)
	}
	if opts.Progress == nil {
		opts.Progress = func(float64) {}
	}
	s := &search{Options: opts, start: time.Now(), onePair: map[game.Position]bool{}}
	s.Progress(0)
	var err error
	if len(opts.Command) > 0 {
		s.program, err = runner.Command(opts.Command)
	} else {
		s.program, err = runner.File(ctx, opts.File)
	}
	if err != nil {
		return nil, err
	}
	for range runtime.GOMAXPROCS(0) {
		s.workers = append(s.workers, s.program.NewWorker(opts.Limit))
	}
	s.stages = s.plan()
	err = s.findFailures(ctx)
	for _, worker := range s.workers {
		worker.Close()
	}
	leftover := s.program.Close()
	if err != nil && ctx.Err() == nil {
		return nil, err
	}
	report := s.report(err != nil)
	report.Notes = s.notes(leftover)
	if err != nil {
		return report, ctx.Err()
	}
	return report, nil
}

// A search is one run of a check.
type search struct {
	Options
	start   time.Time
	program *runner.Program
	workers []*runner.Worker // one for each core
	stages  []*stage         // those that are left
	gapless bool             // whether gaps in the numbering are avoided from here on

	tallies  [board.MaxPairs + 1]tally // of the right answers, by pairs
	onePair  map[game.Position]bool    // the boards and cursors of one pair that have passed
	failures []*Failure
	flukes   []trial // the surprises that did not come again
}

// findFailures looks for a failure that needs gaps in the numbering and for one that does
// not. Many solutions cannot take gaps, and that would hide their other mistake.
func (s *search) findFailures(ctx context.Context) error {
	for {
		t, found, err := s.nextFailure(ctx)
		if err != nil || !found {
			return err
		}
		failure := s.fail(t) // so that an interruption does not lose it
		if len(s.Cases) == 0 {
			if t, err = s.explain(ctx, t, failure); err != nil {
				return err
			}
		}
		if !hasGaps(t.position) {
			if s.gapless || len(s.Cases) > 0 || t.Ending == runner.TimedOut {
				return nil
			}
			return s.findGapFailure(ctx)
		}
		s.gapless = true
	}
}

// explain puts the smallest failure that can be made from t, and its cause, in failure.
func (s *search) explain(ctx context.Context, t trial, failure *Failure) (trial, error) {
	t, err := shrink(t, s.tryWith(ctx))
	if err != nil {
		return t, err
	}
	*failure = s.failureOf(t)
	failure.Counterexample.NeedsGaps = hasGaps(t.position)
	failure.LikelyCause, err = diagnose(t, s.tryWith(ctx))
	return t, err
}

// findGapFailure sees whether a solution that has failed without gaps has trouble with them too.
func (s *search) findGapFailure(ctx context.Context) error {
	gaps, err := tryGaps(s.tryWith(ctx))
	if err != nil || !gaps.nearlyAllFail() {
		return err
	}
	shown := gaps.clearest()
	t, err := s.confirm(ctx, shown.with, trial.passed)
	if err == nil && !t.passed() {
		failure := s.fail(t)
		failure.Counterexample.NeedsGaps, failure.LikelyCause = shown.without.passed(), mistake.NoGaps()
	}
	return err
}

func (s *search) fail(t trial) *Failure {
	s.failures = append(s.failures, new(s.failureOf(t)))
	return s.failures[len(s.failures)-1]
}

// notes returns the remarks on how the check went, given the error of its clean-up.
func (s *search) notes(leftover error) []string {
	notes := []string{}
	switch {
	case s.program.Isolated():
		notes = append(notes, "Each case got its own process: the program stops after one line, or carries state between lines.")
	case s.program.Batches():
		notes = append(notes, "Cases went in batches: the program holds its answers until its input ends.")
	}
	if len(s.flukes) > 0 {
		notes = append(notes, fmt.Sprintf("%s went wrong once and not when run again alone, so that is not held against the solution.\n"+
			"Unless the machine was overloaded, look for chance in it, or a variable that is never set.\nThe first was %v, and got: %s",
			english.Count(len(s.flukes), "case"), s.flukes[0].position, string(s.flukes[0].Answer)+s.flukes[0].Detail))
	}
	if leftover != nil {
		notes = append(notes, fmt.Sprintf("Temporary files are left behind (%v).", leftover))
	}
	return notes
}
