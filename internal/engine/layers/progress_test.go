package layers

import (
	"slices"
	"testing"

	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
)

func TestProgressRisesFromNothingToNearlyAll(t *testing.T) {
	var shares []float64
	ctx := WithProgress(t.Context(), func(done float64) { shares = append(shares, done) })
	_, blocks := index.Layer(5)
	if err := Solve(ctx, make(store.Rows, blocks*index.BlockSlots), 1, nil); err != nil {
		t.Fatal(err)
	}
	if first, last := shares[0], shares[len(shares)-1]; !slices.IsSorted(shares) || first > 0.05 || last < 0.95 || last > 1 {
		t.Errorf("%d reports go from %v to %v", len(shares), first, last)
	}
}
