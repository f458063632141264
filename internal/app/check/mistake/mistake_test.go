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

// The answers in mistakes.tsv come from running published solutions. Its causes are
// model-labelled, from their code.
func TestModelsReproducePublishedMistakes(t *testing.T) {
	text, err := os.ReadFile("testdata/mistakes.tsv")
	if err != nil {
		t.Fatal(err)
	}
	names := []string{
		"nearer-card-first", "cheaper-order-only", "ctrl-stops-only-at-1",
		"ctrl-off-by-one", "pictures-1-to-k", "pair-in-line-never-matches",
	}
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")[1:]
	if len(lines) != len(names) {
		t.Fatalf("%d lines for %d models", len(lines), len(names))
	}
	all := All()
	for i, line := range lines {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		p, err := game.Parse(fields[1])
		if err != nil {
			t.Fatal(err)
		}
		if right := fmt.Sprint(solver.MinKeys(p)); right != fields[2] {
			t.Errorf("%s: the solver gives %s, and the file %s", fields[0], right, fields[2])
		}
		want, err := strconv.Atoi(fields[3])
		if err != nil {
			want = NoAnswer
		}
		m := all[slices.IndexFunc(all, func(m Mistake) bool { return m.Name == names[i] })]
		if !slices.ContainsFunc(m.Models, func(model Model) bool { return model(p) == exactly(want) }) {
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
		if got, want := (rules{}).solve(p), solver.MinKeys(p); got != exactly(want) {
			t.Fatalf("%v: got %v, want %d", p, got, want)
		}
	}
}
