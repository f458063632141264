package check

import (
	"context"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/mistake"
	"example.com/cardmatch/internal/check/runner"
	"example.com/cardmatch/internal/check/suite"
	"example.com/cardmatch/solver"
)

// A trial is a position, and what the solution made of it.
type trial struct {
	position game.Position
	runner.Outcome
}

func (t trial) passed() bool   { return t.Answer.Is(solver.MinKeys(t.position)) }
func (t trial) failed() bool   { return !t.passed() }
func (t trial) timedOut() bool { return t.Ending == runner.TimedOut }

// keys returns the answer, or [mistake.NoAnswer] if it cannot be a count of keys. No play
// takes a hundred: such a number, like -1, is a search's starting value.
func (t trial) keys() int {
	if keys, ok := t.Answer.Int(); ok && 0 < keys && keys < 100 {
		return keys
	}
	return mistake.NoAnswer
}

func hasGaps(p game.Position) bool { return suite.LayoutOf(p).HasGaps() }

// A tryFunc runs the solution on one position. A result that is not the expected one has
// been confirmed.
type tryFunc func(p game.Position, expected func(trial) bool) (trial, error)

// tryWith is for use between rounds, when no other case is running.
func (s *search) tryWith(ctx context.Context) tryFunc {
	return func(p game.Position, expected func(trial) bool) (trial, error) {
		t, err := s.tryOnce(ctx, p)
		if err != nil || expected(t) {
			return t, err
		}
		return s.confirm(ctx, t, expected)
	}
}

func (s *search) tryOnce(ctx context.Context, p game.Position) (trial, error) {
	outcomes, err := s.workers[0].Ask(ctx, []game.Position{p})
	if err != nil {
		return trial{}, err
	}
	return trial{p, outcomes[0]}, nil
}

// confirm runs a surprise again on a new process, and returns the second result. That one
// owes nothing to an earlier case, or to one that ran beside it.
func (s *search) confirm(ctx context.Context, surprise trial, expected func(trial) bool) (trial, error) {
	s.workers[0].Close()
	t, err := s.tryOnce(ctx, surprise.position)
	switch {
	case err != nil || !expected(t):
	case surprise.Reused:
		s.program.Isolate()
	default:
		s.flukes = append(s.flukes, surprise)
	}
	return t, err
}
