package check

import (
	"context"
	"slices"
	"time"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/mistake"
	"example.com/cardmatch/internal/check/runner"
)

// A search is one run of a check.
type search struct {
	Options
	program runner.Program
	workers []runner.Worker // one for each core
	tests   int             // how many fixed tests there are, or cases of the user's
	stages  []*stage        // those that are left
	gapless bool            // whether gaps in the numbering are avoided from here on
	begun   time.Time       // when the timed stages began, once they have

	report  *Report
	ran     int                    // how many cases the rounds have run
	onePair map[game.Position]bool // the boards and cursors of one pair that have passed
	flukes  []trial                // the surprises that did not come again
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
		if s.Grade && s.report.TestsPassed == nil {
			err = s.grade(ctx, t, s.stages[0].queue)
		}
		if err == nil && len(s.Cases) == 0 {
			t, err = s.explain(ctx, t, failure)
		}
		switch {
		case err != nil:
			return err
		case hasGaps(t.position) && !s.gapless:
			s.gapless = true
		case s.gapless || len(s.Cases) > 0 || t.timedOut():
			return nil
		default:
			return s.findGapFailure(ctx)
		}
	}
}

// nextFailure goes on through the plan, up to a failure that is confirmed.
func (s *search) nextFailure(ctx context.Context) (trial, bool, error) {
	for ; len(s.stages) > 0; s.stages = s.stages[1:] {
		if t, found, err := s.failureIn(ctx, s.stages[0], s.deadline(s.stages[0])); found || err != nil {
			return t, found, err
		}
		if s.Grade && s.report.TestsPassed == nil {
			s.report.TestsPassed = new(s.tests) // they are the first stage
		}
	}
	return trial{}, false, nil
}

// failureIn goes on through one stage, up to a failure that is confirmed.
func (s *search) failureIn(ctx context.Context, stage *stage, deadline time.Time) (trial, bool, error) {
	for !isPast(deadline) && s.refill(stage) {
		r := round{search: s, positions: stage.queue, stopsAt: trial.failed, deadline: deadline}
		trials, err := r.run(ctx)
		stage.queue = stage.queue[len(trials):]
		for _, t := range trials {
			if t.failed() && err == nil {
				t, err = s.confirm(ctx, t, trial.passed)
			}
			if s.count(t); t.failed() && err == nil {
				return t, true, nil
			}
		}
		if err != nil {
			return trial{}, false, err
		}
	}
	return trial{}, false, nil
}

// grade counts the tests that pass, given the first that failed and the rest after it. It
// leaves a size at its first timeout, since the others might each take as long.
func (s *search) grade(ctx context.Context, last trial, rest []game.Position) error {
	passed := s.tests - len(rest) - 1
	for rest = slices.Clone(rest); len(rest) > 0; {
		if last.timedOut() {
			rest = slices.DeleteFunc(rest, func(p game.Position) bool { return p.Pairs() == last.position.Pairs() })
		}
		r := round{search: s, positions: rest, stopsAt: trial.timedOut}
		trials, err := r.run(ctx)
		if err != nil {
			return err
		}
		for _, last = range trials {
			if s.count(last); last.passed() {
				passed++
			}
		}
		rest = rest[len(trials):]
	}
	s.report.TestsPassed = &passed
	return nil
}

// explain puts the smallest failure that can be made from first in failure, with its cause
// or else a lead.
func (s *search) explain(ctx context.Context, first trial, failure *Failure) (trial, error) {
	try := s.tryWith(ctx)
	t, err := shrink(first, try)
	if err != nil {
		return t, err
	}
	*failure = s.failureOf(t)
	failure.Counterexample.NeedsGaps = hasGaps(t.position)
	failure.LikelyCause, err = printsInstead(t, func(p game.Position) (string, error) { return s.program.Overhear(ctx, p, s.Limit) })
	if err == nil && failure.LikelyCause == nil {
		failure.LikelyCause, err = diagnose(t, try)
	}
	if err != nil || failure.LikelyCause != nil || t.timedOut() {
		return t, err
	}

	// A lead says whether one pair is enough to fail, and shrinking has tried only a few such boards.
	if t.position.Pairs() > 1 && !hasGaps(t.position) && !s.report.Covered[1].Exhaustive {
		smaller, found, err := s.failureIn(ctx, &stage{queue: allOfOnePair()}, time.Now().Add(patience))
		if err != nil {
			return t, err
		}
		if found && !smaller.timedOut() {
			t, *failure = smaller, s.failureOf(smaller)
		}
	}
	failure.Lead, err = findLead(t, testsOf(1, min(max(first.position.Pairs(), smallPairs), s.MaxPairs)), s.report.Covered[1], try)
	return t, err
}

// findGapFailure sees whether a solution that has failed without gaps has trouble with them too.
func (s *search) findGapFailure(ctx context.Context) error {
	shown, err := blameGaps(s.tryWith(ctx))
	if shown == nil {
		return err
	}
	t, err := s.confirm(ctx, shown.with, trial.passed)
	if err == nil && t.failed() {
		failure := s.fail(t)
		failure.Counterexample.NeedsGaps, failure.LikelyCause = shown.without.passed(), &mistake.NoGaps
	}
	return err
}

func (s *search) fail(t trial) *Failure {
	failure := s.failureOf(t)
	s.report.Failures = append(s.report.Failures, &failure)
	return &failure
}

// advance is told of each case that a round has run.
func (s *search) advance() {
	s.ran++
	task, done := "testing", float64(s.ran)/float64(s.tests)
	if !s.begun.IsZero() {
		task, done = "searching", float64(time.Since(s.begun))/float64(s.Time)
	}
	s.Progress(task, min(done, 0.99)) // some cases run again, and some end late
}
