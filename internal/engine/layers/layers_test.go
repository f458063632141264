package layers

import (
	"testing"

	"example.com/cardmatch/internal/engine/dp"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
)

// A top layer skips tiles, and a layer with one above it does not.
func TestSolveEqualsTheLiveSolverAndLeavesHolesEmpty(t *testing.T) {
	x := index.Shared()
	for _, maxPairs := range []int{1, 5, 6} {
		_, blocks := index.Layer(maxPairs)
		rows, final := make(store.Rows, blocks*index.BlockSlots), make([]store.Block, blocks)
		err := Solve(t.Context(), rows, 3, func(_, block int) error {
			final[block] = *rows.Block(block)
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
		for block := 0; block < blocks; block += 1 + block/2 {
			var want store.Block
			for e := range x.Block(block) {
				row, _ := dp.Solve(e.Board, e.Occupancy)
				want[e.Slot.Offset()] = store.Pack(row, e.Occupancy.Pairs())
			}
			if *rows.Block(block) != want || final[block] != want {
				t.Errorf("up to %d pairs: block %d is wrong", maxPairs, block)
			}
		}
	}
}
