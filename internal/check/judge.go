package check

import (
	"context"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/runner"
	"example.com/cardmatch/solver"
)

// A trial is a position, and what the solution made of it.
type trial struct {
	position game.Position
	runner.Outcome
}

func (t trial) failed() bool { return !t.Is(solver.MinKeys(t.position)) }

// A tryFunc runs the solution on one position.
type tryFunc func(game.Position) (trial, error)

// A judge runs cases on one worker, and lets a failure stand only if it is the position's
// own and not the doing of an earlier case.
type judge struct {
	program  *runner.Program
	worker   *runner.Worker
	isolated bool // whether it has found that cases need a process each
}

// try runs positions until one fails. It may stop sooner, but runs at least the first.
func (j *judge) try(ctx context.Context, positions ...game.Position) ([]trial, error) {
	outcomes, err := j.worker.Ask(ctx, positions)
	if err != nil {
		return nil, err
	}
	var trials []trial
	for i, outcome := range outcomes {
		t := trial{positions[i], outcome}
		if !t.failed() {
			trials = append(trials, t)
			continue
		}
		if t.Reused {
			j.worker.Close()
			alone, err := j.worker.Ask(ctx, positions[i:i+1])
			if err != nil {
				return nil, err
			}
			if t.Outcome = alone[0]; !t.failed() {
				j.isolated = true
				j.program.Isolate()
			}
		}
		return append(trials, t), nil
	}
	return trials, nil
}

func (j *judge) tryWith(ctx context.Context) tryFunc {
	return func(p game.Position) (trial, error) {
		trials, err := j.try(ctx, p)
		if err != nil {
			return trial{}, err
		}
		return trials[0], nil
	}
}
