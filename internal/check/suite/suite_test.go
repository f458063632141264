package suite

import (
	"slices"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/lookup"
	"example.com/cardmatch/solver"
)

func TestTheTestsAgreeWithTheTable(t *testing.T) {
	pairs := PublishedPairs
	if testing.Short() {
		pairs = 4 // the live solver answers for the rest
	}
	table, err := lookup.Build(t.Context(), pairs)
	if err != nil {
		t.Fatal(err)
	}
	defer table.Close()
	for _, test := range Tests() {
		if got := table.MinKeys(test.Position); got != test.MinKeys {
			t.Errorf("%v: the table has %d, and the test %d", test.Position, got, test.MinKeys)
		}
	}
	for n := 1; n <= pairs; n++ {
		most := len(table.Histogram(n)) - 1
		for table.Histogram(n)[most] == 0 {
			most--
		}
		if !slices.ContainsFunc(Tests(), func(test Test) bool { return test.Position.Pairs() == n && test.MinKeys == most }) {
			t.Errorf("no test of %d pairs needs the most keys, %d", n, most)
		}
	}
}

func TestTheTestsAreFewAndWithinThePublishedProblem(t *testing.T) {
	tests, seen := Tests(), map[game.Position]bool{}
	if len(tests) > 200 || !slices.IsSortedFunc(tests, func(a, b Test) int { return a.Position.Pairs() - b.Position.Pairs() }) {
		t.Errorf("want at most 200 tests, the small ones first; got %d", len(tests))
	}
	for _, test := range tests {
		p := test.Position
		if seen[p] || p.Pairs() == 0 || slices.Max(LayoutOf(p).Pictures()) > PublishedPairs || test.Why == "" {
			t.Errorf("%+v", test)
		}
		seen[p] = true
	}
}

func TestTheHardestNeedTheMostKeys(t *testing.T) {
	for pairs, most := range map[int]int{2: 12, 3: 17, 4: 23, 5: 28, 6: 33, 7: 39, 8: 44} {
		if len(Hardest(pairs)) == 0 {
			t.Errorf("none of %d pairs", pairs)
		}
		for _, p := range Hardest(pairs) {
			if keys := solver.MinKeys(p); keys != most {
				t.Errorf("%v needs %d keys, want %d", p, keys, most)
			}
		}
	}
}
