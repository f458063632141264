package check

import (
	"context"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/app/check/runner"
	"example.com/cardmatch/solver"
)

// A trial is a position, and what the solution made of it.
type trial struct {
	position game.Position
	runner.Outcome
}

func (t trial) passed() bool { return t.Is(solver.MinKeys(t.position)) }

// A tryFunc runs the solution on one position. A result that is not the expected one is
// always the position's own, and not the doing of an earlier case.
type tryFunc func(p game.Position, expected func(trial) bool) (trial, error)

// A judge runs cases on one worker, and repeats any surprise on a new process.
type judge struct {
	program  *runner.Program
	worker   *runner.Worker
	isolated bool // whether it has found that cases need a process each
}

// try runs positions up to the first surprise. It may stop sooner, but runs at least one.
func (j *judge) try(ctx context.Context, positions []game.Position, expected func(trial) bool) ([]trial, error) {
	outcomes, err := j.worker.Ask(ctx, positions)
	if err != nil {
		return nil, err
	}
	var trials []trial
	for i, outcome := range outcomes {
		t := trial{positions[i], outcome}
		if expected(t) {
			trials = append(trials, t)
			continue
		}
		if t.Reused {
			j.worker.Close()
			alone, err := j.worker.Ask(ctx, positions[i:i+1])
			if err != nil {
				return nil, err
			}
			if t.Outcome = alone[0]; expected(t) {
				j.isolated = true
				j.program.Isolate()
			}
		}
		return append(trials, t), nil
	}
	return trials, nil
}

func (j *judge) tryWith(ctx context.Context) tryFunc {
	return func(p game.Position, expected func(trial) bool) (trial, error) {
		trials, err := j.try(ctx, []game.Position{p}, expected)
		if err != nil {
			return trial{}, err
		}
		return trials[0], nil
	}
}
