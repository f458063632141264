package dp

import (
	"math/rand/v2"
	"testing"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/distance"
	"example.com/cardmatch/internal/sys/cpu"
	"example.com/cardmatch/internal/testaid/deal"
)

func TestKernelsEqualTheirTwins(t *testing.T) {
	if !cpu.Vector {
		t.Skip("this build or processor has no vector kernels")
	}
	random := rand.New(rand.NewPCG(1, 1))
	for _, position := range deal.Mixed(1, board.MaxPairs, 500) {
		p := board.Position(position)
		var got, want board.Row
		var occupancies subsets
		pairs := p.Occupancy().Pairs()
		tables := distance.ForSubsets(p.Board(), pairs, &occupancies)
		solveVector(&got, p.Board(), pairs, &occupancies, tables)
		solvePortable(&want, p.Board(), pairs, &occupancies, tables)
		if got != want {
			t.Fatalf("solving %v: kernel gives %v, twin %v", position, got, want)
		}

		costs := NoCards()
		for rest := p.Occupancy(); rest != 0; rest &= rest - 1 {
			costs[rest.First()] = uint8(30 + random.IntN(15))
		}
		spreadVector(&got, distance.For(p.Occupancy()), &costs)
		spreadPortable(&want, distance.For(p.Occupancy()), &costs)
		if got != want {
			t.Fatalf("spreading %v: kernel gives %v, twin %v", costs, got, want)
		}
	}
}
