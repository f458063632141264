package mistake

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/solver"
)

// The answers in published.tsv come from running published solutions. Its causes are
// model-labelled, from their code.
func TestModelsReproducePublishedMistakes(t *testing.T) {
	text, err := os.ReadFile("testdata/published.tsv")
	if err != nil {
		t.Fatal(err)
	}
	all := All()
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		p, err := game.Parse(fields[1])
		if err != nil {
			t.Fatal(err)
		}
		if right := fmt.Sprint(solver.MinKeys(p)); right != fields[2] {
			t.Errorf("%s: the solver gives %s, and the file %s", fields[0], right, fields[2])
		}
		if fields[0] == NoGaps.Name {
			continue
		}
		want, err := strconv.Atoi(fields[3])
		if err != nil {
			want = NoAnswer
		}
		m := all[slices.IndexFunc(all, func(m Mistake) bool { return m.Name == fields[0] })]
		if !slices.ContainsFunc(m.Models, func(model Model) bool { return model(p) == Exactly(want) }) {
			t.Errorf("no model of %s gives %s, as the real solution does", m.Name, fields[3])
		}
	}
}

func TestSearchWithoutAMistakeAgreesWithTheSolver(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for i := range 300 {
		var grid [4][4]int
		for card, c := range rng.Perm(16)[:2*(i%6+1)] {
			grid[c/4][c%4] = card/2 + 1
		}
		p, err := game.NewPosition(grid, rng.IntN(4), rng.IntN(4))
		if err != nil {
			t.Fatal(err)
		}
		if got, want := (Rules{}).Solve(p), solver.MinKeys(p); got != Exactly(want) {
			t.Fatalf("%v: got %v, want %d", p, got, want)
		}
	}
}
