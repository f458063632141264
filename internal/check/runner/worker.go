package runner

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/cardmatch/game"
)

// casesPerProcess bounds what can pile up in a driver: old contexts and class loaders,
// timers, and the children of earlier cases.
const casesPerProcess = 1000

// A Worker puts cases to a program, one after another. Several can run side by side.
type Worker struct {
	program *Program
	limit   time.Duration
	session *session // nil until a case needs one
}

// NewWorker returns a worker that allows each case limit of CPU time. It must be closed.
func (p *Program) NewWorker(limit time.Duration) *Worker { return &Worker{program: p, limit: limit} }

// Close ends the worker's process. A later case starts a new one.
func (w *Worker) Close() {
	if w.session != nil {
		w.session.close()
		w.session = nil
	}
}

// Overhear runs one case on a new process, and returns the end of what the solution printed.
// That is nothing for a command, whose output is its answer.
func (p *Program) Overhear(ctx context.Context, position game.Position, limit time.Duration) (string, error) {
	if p.language == nil {
		return "", nil
	}
	s, err := p.open(ctx, limit, true)
	if err != nil {
		return "", err
	}
	s.send(CaseLine(position)+"\n", true)
	_, err = s.await(ctx, limit)
	s.close()
	return s.messages.String(), err
}

// Ask runs one case, or several at once if the program [Program.Batches]. The outcomes
// stop at the first that is no answer, and share the time equally. An error is no verdict
// on the solution: it could not be run, or ctx was cancelled.
func (w *Worker) Ask(ctx context.Context, positions []game.Position) ([]Outcome, error) {
	p := w.program
	last := p.oneCase.Load() || p.buffered.Load() // whether the process gets no cases after these
	if last {
		w.Close()
	}
	if w.session == nil {
		var err error
		w.session, err = p.open(ctx, w.limit, false)
		if load, ok := errors.AsType[*LoadError](err); ok {
			return []Outcome{load.Outcome}, nil // it has loaded before, so this may be chance
		} else if err != nil {
			return nil, err
		}
	}
	s := w.session
	var lines strings.Builder
	for _, position := range positions {
		fmt.Fprintln(&lines, CaseLine(position))
	}
	s.send(lines.String(), last)

	var outcomes []Outcome
	var total time.Duration
	for range positions {
		outcome, err := s.await(ctx, w.limit)
		if err != nil {
			w.Close()
			return nil, err
		}
		outcome.Reused = p.language == nil && (s.cases > 0 || len(positions) > 1)
		outcomes, total = append(outcomes, outcome), total+outcome.Time
		s.cases++
		if outcome.Ending != Answered {
			last = last || !outcome.caught
			break
		}
	}
	n, cpu := time.Duration(len(outcomes)), outcomes[0].CPU
	last = last || s.once || s.inputEnded
	if cpu < 0 {
		cpu, outcomes[0].WarmUp = s.charge(total), s.cases == 1 && !last
	}
	for i := range outcomes {
		outcomes[i].Time, outcomes[i].CPU = total/n, cpu/n
	}
	if last || p.language != nil && s.cases == casesPerProcess {
		w.Close()
	}
	return outcomes, nil
}
