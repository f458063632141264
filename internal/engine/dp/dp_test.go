package dp

import (
	"math/rand/v2"
	"testing"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/distance"
	"example.com/cardmatch/internal/sys"
	"example.com/cardmatch/internal/testaid"
)

func TestKernelsEqualTheirTwins(t *testing.T) {
	if !sys.Vector {
		t.Skip("this build or processor has no vector kernels")
	}
	random := rand.New(rand.NewPCG(1, 1))
	for _, position := range testaid.DealMixed(1, board.MaxPairs, 500) {
		b, o := position.Packed()
		var got, want board.Row
		var occupancies subsets
		pairs := o.Pairs()
		occupancies.fill(b, pairs)
		solveVector(&got, b, pairs, &occupancies, distance.Shared())
		solvePortable(&want, b, pairs, &occupancies, distance.Shared())
		if got != want {
			t.Fatalf("solving %v: kernel gives %v, twin %v", position, got, want)
		}

		costs := make([]board.Row, 1+random.IntN(3))
		for i := range costs {
			for c := range board.Cell(board.Cells) {
				if costs[i][c] = noCard; o.Has(c) {
					costs[i][c] = uint8(30 + random.IntN(15))
				}
			}
		}
		var gotRows, wantRows [4]board.Row
		d, _ := distance.Shared().For(o)
		spreadVector(gotRows[:len(costs)], costs, d)
		spreadPortable(wantRows[:len(costs)], costs, d)
		if gotRows != wantRows {
			t.Fatalf("spreading %v: kernel gives %v, twin %v", costs, gotRows, wantRows)
		}
	}
}
