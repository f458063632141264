package check

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/cardmatch/game"
)

const (
	maxBatch = 256
	// batchTime is about how long a batch may take, beyond starting its process.
	batchTime = 200 * time.Millisecond
)

// A round tries the positions of one number of pairs, on every core.
type round struct {
	search   *search
	deadline time.Time

	mu       sync.Mutex
	deck     *deck
	passed   int
	slowest  trial
	failure  *trial // the earliest in the deck, so that timing does not choose it
	failedAt int
}

func (s *search) round(ctx context.Context, pairs int) (*round, error) {
	r := &round{search: s, deck: newDeck(pairs, s.Seed)}
	if pairs > 1 {
		left := s.Time - time.Since(s.start)
		r.deadline = time.Now().Add(left / time.Duration(s.MaxPairs-pairs+1))
	}
	group, ctx := errgroup.WithContext(ctx)
	for _, j := range s.judges {
		group.Go(func() error { return r.work(ctx, j) })
	}
	return r, group.Wait()
}

// work takes one position at a time. For a program that must be started anew to give its
// answers, it takes twice as many each time, for as long as that costs little more.
func (r *round) work(ctx context.Context, j *judge) error {
	size, startUp := 1, time.Duration(0)
	for {
		at, hand := r.deal(size)
		if len(hand) == 0 {
			return nil
		}
		start := time.Now()
		if err := r.play(ctx, j, at, hand); err != nil {
			return err
		}
		took := time.Since(start)
		if size == 1 {
			startUp = took
		}
		if j.program.Batches() && took < startUp+batchTime {
			size = min(2*size, maxBatch)
		} else {
			size = max(size/2, 1)
		}
	}
}

// play runs a hand, whose first position is number at in the deck, up to its first failure.
func (r *round) play(ctx context.Context, j *judge, at int, hand []game.Position) error {
	for len(hand) > 0 {
		batch := hand
		if !j.program.Batches() {
			batch = hand[:1]
		}
		trials, err := j.try(ctx, batch, trial.passed)
		if err != nil {
			return err
		}
		for _, t := range trials {
			if r.record(at, t); !t.passed() {
				return nil
			}
			at, hand = at+1, hand[1:]
		}
	}
	return nil
}

// deal returns up to n positions, and the place of the first in the deck.
func (r *round) deal(n int) (at int, hand []game.Position) {
	r.mu.Lock()
	defer r.mu.Unlock()
	at = r.deck.dealt
	for len(hand) < n && r.failure == nil && (r.deck.dealt < r.deck.owed || time.Now().Before(r.deadline)) {
		hand = append(hand, r.deck.next())
	}
	return at, hand
}

func (r *round) record(at int, t trial) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !t.passed() {
		if r.failure == nil || at < r.failedAt {
			r.failure, r.failedAt = &t, at
		}
		return
	}
	r.passed++
	if t.Time >= r.slowest.Time {
		r.slowest = t
	}
	r.search.Progress(r.search.done())
}
