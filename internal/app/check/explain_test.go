package check

import (
	"slices"
	"strconv"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/app/check/mistake"
	"example.com/cardmatch/internal/app/check/runner"
	"example.com/cardmatch/solver"
)

// answering returns a solution that runs in the test's own process.
func answering(solution func(game.Position) int) tryFunc {
	return func(p game.Position, _ func(trial) bool) (trial, error) {
		return trial{p, runner.Outcome{Answer: runner.Answer(strconv.Itoa(solution(p)))}}, nil
	}
}

// wrongIf returns a solution that is one key over wherever bug holds.
func wrongIf(bug func(layout) bool) tryFunc {
	return answering(func(p game.Position) int {
		if bug(layoutOf(p)) {
			return solver.MinKeys(p) + 1
		}
		return solver.MinKeys(p)
	})
}

func TestShrinkFindsTheFewestPairs(t *testing.T) {
	const full, gappy = "[[1,2,3,4],[5,6,7,8],[4,3,1,2],[7,8,5,6]],0,1", "[[2,2,0,0],[5,5,0,0],[0,0,6,6],[0,0,0,0]],0,0"
	for _, test := range []struct {
		name, start string
		bug         func(layout) bool
		pairs       int
		gaps        bool
	}{
		{"always", full, func(layout) bool { return true }, 1, false},
		{"two corners", full, func(l layout) bool { return l.cells[0] != 0 && l.cells[15] != 0 }, 2, false},
		{"no single step", full, func(l layout) bool { return len(l.pictures())%5 == 3 }, 3, false},
		{"another cursor", full, func(l layout) bool { return len(l.pictures()) == 8 || l.cursor == 9 }, 1, false},
		{"picture 7", full, func(l layout) bool { return slices.Contains(l.pictures(), 7) }, 7, false},
		{"gaps", gappy, layout.hasGaps, 1, true},
		{"gaps by chance", gappy, func(l layout) bool { return len(l.pictures()) == 3 }, 3, false},
		{"another numbering", gappy, func(l layout) bool { return len(l.pictures()) == 3 && l.cells[0] == 2 }, 3, false},
	} {
		t.Run(test.name, func(t *testing.T) {
			p, err := game.Parse(test.start)
			if err != nil {
				t.Fatal(err)
			}
			try := wrongIf(func(l layout) bool {
				if pictures := l.pictures(); len(pictures) == 0 || int(slices.Max(pictures)) > max(len(pictures), publishedPairs) {
					t.Errorf("%v is outside the published problem", l.position())
				}
				return test.bug(l)
			})
			first, _ := try(p, trial.passed)
			got, err := shrink(first, try)
			if err != nil || got.passed() || got.position.Pairs() != test.pairs || layoutOf(got.position).hasGaps() != test.gaps {
				t.Errorf("got %v, %v; want a failure of %d pairs, gaps %v", got.position, err, test.pairs, test.gaps)
			}
		})
	}
}

// causeOf returns the name that diagnose gives to a solution's first failure.
func causeOf(t *testing.T, try tryFunc) string {
	for _, p := range slices.Concat(allOfOnePair(), draw(2, 1, 200), draw(3, 1, 200)) {
		if first, _ := try(p, trial.passed); !first.passed() {
			if cause, _ := diagnose(first, try, 1); cause != nil {
				return cause.Name
			}
			return ""
		}
	}
	t.Fatal("the solution never fails")
	return ""
}

func TestEveryModelIsToldFromTheOthers(t *testing.T) {
	t.Parallel()
	for _, m := range mistake.All() {
		for i, model := range m.Models {
			if got := causeOf(t, answering(func(p game.Position) int { return model(p).Most })); got != m.Name {
				t.Errorf("model %d of %s is taken for %q", i, m.Name, got)
			}
		}
	}
}

func TestNoCauseIsNamedWhenNoneFits(t *testing.T) {
	t.Parallel()
	for name, try := range map[string]tryFunc{
		"always zero":       answering(func(game.Position) int { return 0 }),
		"always infinite":   answering(func(game.Position) int { return 1 << 30 }),
		"two keys short":    answering(func(p game.Position) int { return solver.MinKeys(p) - 2 }),
		"always one over":   wrongIf(func(layout) bool { return true }),
		"from two pairs on": wrongIf(func(l layout) bool { return len(l.pictures()) > 1 }),
		"in one corner":     wrongIf(func(l layout) bool { return l.cursor == 2 && l.cells[0] != 0 }),
	} {
		if got := causeOf(t, try); got != "" {
			t.Errorf("%s is taken for %s", name, got)
		}
	}
}
