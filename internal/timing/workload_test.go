package timing

import (
	"slices"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/testaid"
)

func TestASampleHasAWorkloadForEachSizeAndOneForAll(t *testing.T) {
	positions, sample := testaid.DealMixed(1, 2, 5), NewSample(1)
	for _, p := range positions {
		sample.Add(p)
	}
	loads := sample.workloads()
	if len(loads) != 4 {
		t.Fatalf("got %d workloads", len(loads))
	}
	for i, want := range [][]game.Position{positions[:5], positions[5:10], positions[10:], positions} {
		left := map[game.Position]int{}
		for j, q := range loads[i].queries(0)[len(want) : 2*len(want)] {
			left[want[j]]++
			left[q.Position()]--
		}
		for p, n := range left {
			if n != 0 {
				t.Errorf("workload %d lacks %d of %v", i, n, p)
			}
		}
		if load := loads[i]; load.count != len(want) || load.pairs != min(i, 2) || load.mixed != (i == 3) {
			t.Errorf("workload %d is %+v", i, load)
		}
	}
}

func TestAnyStretchOfASampleIsTypicalOfASortedFile(t *testing.T) {
	sample := NewSample(1)
	for pairs := range 2 {
		p := testaid.Deal(1, pairs, 1)[0].Position()
		for range queryCount {
			sample.Add(p)
		}
	}
	if len(sample.kept) != queryCount || sample.Len() != 2*queryCount {
		t.Fatalf("kept %d of %d", len(sample.kept), sample.Len())
	}
	for stretch := range slices.Chunk(sample.kept, 10_000) {
		pairs := 0
		for _, p := range stretch {
			pairs += p.Pairs()
		}
		if pairs < 4700 || pairs > 5300 {
			t.Fatalf("%d of 10,000 come from the second half", pairs)
		}
	}
}

func TestTheSeedChoosesThePositions(t *testing.T) {
	load := workload{pairs: 1}
	if a := load.queries(1); !slices.Equal(a, load.queries(1)) || slices.Equal(a, load.queries(2)) {
		t.Error("the positions do not follow the seed")
	}
}
