// Choose writes tests.tsv, the fixed tests. Run it with "go generate ./internal/check/suite".
//
// A solution that takes a shortcut still gets most positions right, since most have many
// best plays and one of them is within its reach. So a position counts for what all its
// best plays have in common: its needs (need.go). It also counts for each model of a wrong
// solution that it fails (trap.go).
//
// For each size, the program draws many random positions and keeps a few for each need.
// From those it picks one at a time, always the one that adds most. A need is worth more
// the rarer it is, and less each time that it has been met.
package main

import (
	"cmp"
	"fmt"
	"log"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/suite"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/solver"
)

// Most of the tests are small, so that a slow solution gets through them.
var sizes = []struct {
	pairs, tests, draws int
	gaps                [][]uint8 // the pictures of those of the tests that have gaps
}{
	{1, 14, 5_000, [][]uint8{{6}, {4}, {5}}},
	{2, 44, 60_000, [][]uint8{{1, 3}, {2, 3}, {5, 6}, {1, 6}}},
	{3, 64, 150_000, [][]uint8{{1, 2, 4}, {2, 4, 6}}},
	{4, 40, 100_000, [][]uint8{{1, 2, 3, 5}, {3, 4, 5, 6}}},
	{5, 20, 50_000, [][]uint8{{1, 2, 3, 4, 6}, {2, 3, 4, 5, 6}}},
	{6, 18, 40_000, nil},
}

const keptForEachNeed = 3

func main() {
	published, err := publishedFailures("../mistake/testdata/published.tsv")
	if err != nil {
		log.Fatal(err)
	}
	var out strings.Builder
	met := map[need]float64{}
	for _, size := range sizes {
		tests := slices.DeleteFunc(slices.Clone(published), func(t suite.Test) bool { return t.Position.Pairs() != size.pairs })
		c := chooser{met: met, rarity: map[need]float64{}}
		c.shortlist(draw(size.pairs, size.draws, tests))
		// The most keys come first, since a slow solution may get no further.
		hardest := slices.MaxFunc(c.candidates, func(a, b *candidate) int { return solver.MinKeys(a.position) - solver.MinKeys(b.position) })
		tests = append(tests, c.pick(hardest))
		for len(tests) < size.tests-len(size.gaps) {
			tests = append(tests, c.pick(c.best()))
		}
		for _, pictures := range size.gaps {
			// This one meets no need, since it may fail for its gaps alone.
			p := suite.LayoutOf(c.remove(c.best()).position).Renumbered(pictures).Position()
			tests = append(tests, suite.Test{Position: p, Why: gapsReason})
		}
		for _, t := range tests {
			fmt.Fprintf(&out, "%v\t%d\t%s\n", t.Position, solver.MinKeys(t.Position), t.Why)
		}
		for n := range met {
			met[n] /= 2 // some shortcuts begin only at a certain size
		}
	}
	if err := os.WriteFile("tests.tsv", []byte(out.String()), 0o666); err != nil {
		log.Fatal(err)
	}
}

// draw returns new positions of one size: the hardest, and n draws at random.
func draw(pairs, n int, taken []suite.Test) []game.Position {
	var positions []game.Position
	for _, p := range suite.Hardest(pairs) {
		for s := range board.Symmetry(board.Symmetries) {
			positions = append(positions, suite.LayoutOf(p).Image(s).Position())
		}
	}
	random := rand.New(rand.NewPCG(1, uint64(pairs)))
	for range n {
		positions = append(positions, suite.Random(random, pairs).Position())
	}
	seen := map[game.Position]bool{}
	for _, t := range taken {
		seen[t.Position] = true
	}
	return slices.DeleteFunc(positions, func(p game.Position) bool {
		again := seen[p]
		seen[p] = true
		return again
	})
}

type candidate struct {
	position game.Position
	needs    []need
	worth    float64 // when it was last sorted
}

// A chooser picks the tests of one size.
type chooser struct {
	candidates []*candidate
	rarity     map[need]float64
	met        map[need]float64 // how many tests have each need
}

// shortlist keeps the positions that are worth most among those with each need.
func (c *chooser) shortlist(positions []game.Position) {
	var all, others []*candidate
	for _, p := range positions {
		all = append(all, &candidate{position: p, needs: needsOf(p)})
	}
	c.rate(all)
	c.sort(all)
	kept, traps := map[need]int{}, traps()
	if positions[0].Pairs() > trapPairs {
		traps = nil
	}
	keep := func(candidate *candidate) {
		c.candidates = append(c.candidates, candidate)
		candidate.needs = append(candidate.needs, sprung(traps, candidate.position)...)
		for _, n := range candidate.needs {
			kept[n]++
		}
	}
	wanted := func(n need) bool { return kept[n] < keptForEachNeed*n.weight }
	for _, candidate := range all {
		if slices.ContainsFunc(candidate.needs, wanted) {
			keep(candidate)
		} else {
			others = append(others, candidate)
		}
	}
	// Models are slow, so the other positions meet only those that have not yet failed.
	if positions[0].Pairs() == trapPairs {
		for _, candidate := range others {
			unsprung := slices.DeleteFunc(slices.Clone(traps), func(t trap) bool { return kept[t.need] > 0 })
			if len(unsprung) == 0 {
				break
			}
			if len(sprung(unsprung, candidate.position)) > 0 {
				keep(candidate)
			}
		}
	}
	c.rate(c.candidates)
}

// rate sets the rarity of the needs that have none yet.
func (c *chooser) rate(candidates []*candidate) {
	counts := map[need]float64{}
	for _, candidate := range candidates {
		for _, n := range candidate.needs {
			counts[n]++
		}
	}
	maps.DeleteFunc(counts, func(n need, _ float64) bool { return c.rarity[n] > 0 })
	for n, count := range counts {
		c.rarity[n] = math.Log(1 + float64(len(candidates))/count)
	}
}

func (c *chooser) worth(needs ...need) (sum float64) {
	for _, n := range needs {
		times := 1 + c.met[n]
		sum += float64(n.weight) * c.rarity[n] / (times * times)
	}
	return sum
}

// sort puts the candidates that are worth most first.
func (c *chooser) sort(candidates []*candidate) {
	for _, candidate := range candidates {
		candidate.worth = c.worth(candidate.needs...)
	}
	slices.SortStableFunc(candidates, func(a, b *candidate) int { return cmp.Compare(b.worth, a.worth) })
}

func (c *chooser) best() *candidate {
	c.sort(c.candidates)
	return c.candidates[0]
}

func (c *chooser) remove(gone *candidate) *candidate {
	c.candidates = slices.DeleteFunc(c.candidates, func(other *candidate) bool { return other == gone })
	return gone
}

// pick makes a test of a candidate, with the need that it is worth most for as its reason.
func (c *chooser) pick(chosen *candidate) suite.Test {
	reason := slices.MaxFunc(chosen.needs, func(a, b need) int { return cmp.Compare(c.worth(a), c.worth(b)) })
	for _, n := range c.remove(chosen).needs {
		c.met[n]++
	}
	return suite.Test{Position: chosen.position, Why: reason.String()}
}
