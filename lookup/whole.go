package lookup

import (
	"context"
	"iter"
	"math/rand/v2"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/internal/engine/solved"
)

// Census is for the cardmatch command and its server, and may change in any release.
// [Table.Histogram] and [Table.Sample] are its public forms.
func (t *Table) Census() *census.Census {
	if t == nil {
		return nil
	}
	return t.census.Load()
}

// Histogram counts the positions with so many pairs, all face down, by the fewest keys that
// they need: that is the index, and the last is the hardest position's. Boards that differ only
// in their picture numbers count once.
//
// It is nil if the table does not cover those boards, or is damaged among them. The first call
// for a number of pairs decodes all its boards.
func (t *Table) Histogram(pairs int) []int {
	histogram, _ := t.Census().Histogram(pairs)
	return histogram
}

// A Filter says which positions [Table.Sample] draws from. A nil range is any that the table has.
type Filter struct {
	Pairs *Range // on the board
	Keys  *Range // the fewest that clear it
}

// A Range is the numbers from Min to Max, both included.
type Range struct{ Min, Max int }

func (r *Range) orAny() census.Range {
	if r == nil {
		return census.Any
	}
	return census.Range{Low: r.Min, High: r.Max}
}

// Sample draws without end from the positions that [Table.Histogram] counts and f allows,
// uniformly and with replacement. Pictures are numbered from 1 in reading order. It is an error
// if nothing matches, or if f asks for more pairs than the table covers.
//
// The same seed gives the same draws in every release, from any table with the same matches.
// Those of "cardmatch sample --seed S" come from rand.New(rand.NewPCG(S, 0)). Like r, the
// sequence is for one goroutine at a time. It goes on after [Table.Close], more slowly.
func (t *Table) Sample(r *rand.Rand, f Filter) (iter.Seq[game.Position], error) {
	sampler, err := t.Census().Sampler(census.Filter{Pairs: f.Pairs.orAny(), Keys: f.Keys.orAny()})
	if err != nil {
		return nil, err
	}
	return func(yield func(game.Position) bool) {
		for yield(sampler.Draw(r).Position) {
		}
	}, nil
}

// Verify proves every value in the table from the rules, on all cores, and that no position is
// left out. A wrong value is a table.ErrDamaged that names the position. It also fails if ctx
// is done first, or if the Table holds nothing.
func (t *Table) Verify(ctx context.Context) error {
	if t.empty() {
		return solved.ErrClosed
	}
	_, err := t.rows.Prove(ctx, func(float64) {})
	return err
}
