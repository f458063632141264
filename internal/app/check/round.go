package check

import (
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/app/check/runner"
	"example.com/cardmatch/internal/app/check/suite"
)

const (
	maxBatch = 256
	// batchTime is about how long a batch may take, beyond starting its process.
	batchTime = 200 * time.Millisecond
)

// nextFailure goes on through the plan, up to a failure that is confirmed.
func (s *search) nextFailure(ctx context.Context) (t trial, found bool, err error) {
	for ; len(s.stages) > 0; s.stages = s.stages[1:] {
		stage, left := s.stages[0], s.Time-time.Since(s.start)
		deadline := time.Now().Add(max(time.Duration(stage.share*float64(left)), stage.atLeast))
		for {
			r := &round{search: s, stage: stage, deadline: deadline}
			if t, found, err = r.run(ctx); err != nil {
				return t, false, err
			} else if !found {
				break
			}
			if t, err = s.confirm(ctx, t, trial.passed); err != nil || !t.passed() {
				return t, err == nil, err
			}
			s.count(t)
		}
	}
	return trial{}, false, nil
}

// A round runs the positions of a stage on every core, until one fails or time is up.
type round struct {
	deadline time.Time

	mu      sync.Mutex
	search  *search
	stage   *stage
	dealt   int
	stopped []hand // those that met a failure
}

// A hand is the positions that a worker has taken and not yet passed.
type hand struct {
	number    int // in the order of dealing
	positions []game.Position
	failure   trial // of the first of them
}

// run returns the failure that was dealt first, so that timing does not choose it. All
// else that was dealt and has not passed goes back to the stage.
func (r *round) run(ctx context.Context) (t trial, found bool, err error) {
	group, ctx := errgroup.WithContext(ctx)
	for _, worker := range r.search.workers {
		group.Go(func() error { return r.work(ctx, worker) })
	}
	if err := group.Wait(); err != nil || len(r.stopped) == 0 {
		return trial{}, false, err
	}
	slices.SortFunc(r.stopped, func(a, b hand) int { return a.number - b.number })
	var back []game.Position
	for _, h := range r.stopped {
		back = append(back, h.positions...)
	}
	r.stage.queue = append(back[1:], r.stage.queue...)
	r.stage.required += len(back) - 1
	return r.stopped[0].failure, true, nil
}

// work takes one position at a time. For a program that must be started anew to give its
// answers, it takes twice as many each time, for as long as that costs little more.
func (r *round) work(ctx context.Context, worker *runner.Worker) error {
	size, startUp := 1, time.Duration(0)
	for {
		h := r.deal(size)
		if len(h.positions) == 0 {
			return nil
		}
		start := time.Now()
		outcomes, err := worker.Ask(ctx, h.positions)
		if err != nil {
			return err
		}
		r.record(h, outcomes)
		took := time.Since(start)
		if size == 1 {
			startUp = took
		}
		if r.search.program.Batches() && took < startUp+batchTime {
			size = min(2*size, maxBatch)
		} else {
			size = max(size/2, 1)
		}
	}
}

// deal returns up to n positions. They are of one size, since they will share their time equally.
func (r *round) deal(n int) hand {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.dealt++
	h, stage := hand{number: r.dealt}, r.stage
	for len(h.positions) < n && len(r.stopped) == 0 && (stage.required > 0 || time.Now().Before(r.deadline)) {
		if len(stage.queue) == 0 && stage.draw != nil {
			stage.queue = append(stage.queue, stage.draw())
		}
		if len(stage.queue) == 0 || len(h.positions) > 0 && stage.queue[0].Pairs() != h.positions[0].Pairs() {
			break
		}
		p := stage.queue[0]
		stage.queue, stage.required = stage.queue[1:], max(stage.required-1, 0)
		switch {
		case !r.search.gapless || !hasGaps(p):
			h.positions = append(h.positions, p)
		case len(r.search.Cases) == 0: // a user's own cases are never changed
			h.positions = append(h.positions, suite.LayoutOf(p).Gapless().Position())
		}
	}
	return h
}

// record counts a hand's right answers, up to its first failure.
func (r *round) record(h hand, outcomes []runner.Outcome) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for i, outcome := range outcomes {
		t := trial{h.positions[i], outcome}
		if !t.passed() {
			r.stopped = append(r.stopped, hand{h.number, h.positions[i:], t})
			return
		}
		r.search.count(t)
	}
}
