package ask

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/lookup"
)

// OrderOf reads the options of a sample: "pairs", "keys", "count", "seed" and "distinct".
// The count may be up to most.
func OrderOf(o Options, most int) (census.Order, error) {
	filter, err := census.ParseFilter(o.Values["pairs"], o.Values["keys"])
	if err != nil {
		return census.Order{}, fmt.Errorf("%s%w", o.Dashes, err)
	}
	count, errCount := o.number("count", 1, uint64(most))
	seed, errSeed := o.number("seed", rand.Uint64(), math.MaxUint64)
	distinct, errDistinct := o.flag("distinct")
	return census.Order{Filter: filter, Count: int(count), Seed: seed, Distinct: distinct}, cmp.Or(errCount, errSeed, errDistinct)
}

// Sample returns the draws of an order, for one pass.
func Sample(t *lookup.Table, order census.Order) (Games, error) {
	draws, err := t.Census().Sample(order)
	if err != nil {
		return nil, err
	}
	return func(yield func(game.Position, []game.Key) bool) {
		draws(func(d census.Draw) bool { return yield(d.Position, nil) })
	}, nil
}

// Histogram counts the positions with as many pairs as the option "pairs" says. The index is the
// fewest keys that they need.
func Histogram(t *lookup.Table, o Options) ([]int, error) {
	pairs, err := o.number("pairs", 0, 8)
	if err != nil {
		return nil, err
	}
	return t.Census().Histogram(int(pairs))
}
