package check

import (
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/runner"
)

const (
	maxBatch = 256
	// batchTime is about how long a batch may take, beyond starting its process.
	batchTime = 200 * time.Millisecond
)

// A round runs a list of positions on every core.
type round struct {
	search    *search
	positions []game.Position
	stopsAt   func(trial) bool
	deadline  time.Time // zero if there is none

	mu     sync.Mutex
	trials []*trial // one for each position that has been dealt; nil until it is over
	stop   bool
}

// run returns the trials in the order of the positions, up to and including the first that
// it stops at. Later ones are dropped, so that the timing of the cores decides nothing.
func (r *round) run(ctx context.Context) (trials []trial, err error) {
	workers, ctx := errgroup.WithContext(ctx)
	for _, worker := range r.search.workers {
		workers.Go(func() error { return r.work(ctx, worker) })
	}
	err = workers.Wait()
	for _, t := range r.trials {
		if t == nil {
			break
		}
		if trials = append(trials, *t); r.stopsAt(*t) {
			break
		}
	}
	return trials, err
}

// work takes one position at a time. For a program that must be started anew to give its
// answers, it takes twice as many each time, for as long as that costs little more.
func (r *round) work(ctx context.Context, worker runner.Worker) error {
	size, startUp := 1, time.Duration(0)
	for from, to := r.deal(size); from < to; from, to = r.deal(size) {
		start := time.Now()
		outcomes, err := worker.Ask(ctx, r.positions[from:to])
		if err != nil {
			return err
		}
		r.record(from, outcomes)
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
	return nil
}

// deal hands out up to n positions. They are of one size, since they will share their time equally.
func (r *round) deal(n int) (from, to int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.stop || isPast(r.deadline) {
		return 0, 0
	}
	from = len(r.trials)
	hand := r.positions[from:min(from+n, len(r.positions))]
	if other := slices.IndexFunc(hand, func(p game.Position) bool { return p.Pairs() != hand[0].Pairs() }); other >= 0 {
		hand = hand[:other]
	}
	r.trials = append(r.trials, make([]*trial, len(hand))...)
	return from, len(r.trials)
}

func (r *round) record(from int, outcomes []runner.Outcome) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for i, outcome := range outcomes {
		t := trial{r.positions[from+i], outcome}
		r.trials[from+i], r.stop = &t, r.stop || r.stopsAt(t)
		r.search.advance()
	}
}

func isPast(deadline time.Time) bool { return !deadline.IsZero() && !time.Now().Before(deadline) }
