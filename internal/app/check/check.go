// Package check judges somebody's solution of the puzzle against the solver, and explains
// the smallest position that it gets wrong.
package check

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"time"

	"example.com/cardmatch/internal/app/check/runner"
	"example.com/cardmatch/internal/engine/board"
)

// Options say what to judge, and how hard to try.
type Options struct {
	File    string   // a source file, or else
	Command []string // a program and its arguments

	MaxPairs int
	Time     time.Duration // for the whole search, building included
	Limit    time.Duration // of CPU time, for one case
	Seed     uint64

	// Progress, if set, is told the share of the search that is done. Its calls do not overlap.
	Progress func(done float64)
}

// Run tries positions, fewest pairs first, until one fails or time is up. A failure is a
// Report; an error means that there is no verdict. Either way nothing is left running.
func Run(ctx context.Context, opts Options) (report *Report, err error) {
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
	s := &search{Options: opts, start: time.Now()}
	s.Progress(0)
	if len(opts.Command) > 0 {
		s.program, err = runner.Command(opts.Command)
	} else {
		s.program, err = runner.File(ctx, opts.File)
	}
	if err != nil {
		return nil, err
	}
	for range runtime.GOMAXPROCS(0) {
		s.judges = append(s.judges, &judge{program: s.program, worker: s.program.NewWorker(opts.Limit)})
	}
	defer func() {
		for _, j := range s.judges {
			j.worker.Close()
		}
		err = errors.Join(err, s.program.Close())
	}()

	report = &Report{Verdict: Pass, Seed: opts.Seed}
	for pairs := 1; pairs <= opts.MaxPairs && report.Verdict == Pass; pairs++ {
		r, err := s.round(ctx, pairs)
		if err != nil {
			return nil, err
		}
		report.cover(r)
		if r.failure != nil {
			if err := s.explain(ctx, *r.failure, report); err != nil {
				return nil, err
			}
		}
	}
	report.Notes = s.notes()
	report.Seconds = seconds(time.Since(s.start))
	return report, nil
}

// A search is one run of a check.
type search struct {
	Options
	start   time.Time
	program *runner.Program
	judges  []*judge // one for each core
}

// explain shrinks a failure and looks for its cause.
func (s *search) explain(ctx context.Context, first trial, report *Report) error {
	try := s.judges[0].tryWith(ctx)
	smallest, err := shrink(first, try)
	if err != nil {
		return err
	}
	report.fail(smallest, s.program.Call(smallest.position))
	report.LikelyCause, err = diagnose(smallest, try, s.Seed)
	return err
}

// done stops short of 1, since a search can run over its time.
func (s *search) done() float64 {
	return min(0.99, time.Since(s.start).Seconds()/max(s.Time.Seconds(), 1))
}

func (s *search) notes() []string {
	for _, j := range s.judges {
		if j.isolated {
			return []string{"Each case got its own process: the program stops after one line, or carries state between lines."}
		}
	}
	if s.program.Batches() {
		return []string{"Cases went in batches: the program holds its answers until its input ends."}
	}
	return []string{}
}
