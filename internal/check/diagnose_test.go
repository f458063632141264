package check

import (
	"slices"
	"strconv"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/mistake"
	"example.com/cardmatch/internal/check/runner"
	"example.com/cardmatch/internal/check/suite"
	"example.com/cardmatch/solver"
)

// answering returns a solution that runs in the test's own process.
func answering(solution func(game.Position) int) tryFunc {
	return func(p game.Position, _ func(trial) bool) (trial, error) {
		return trial{p, runner.Outcome{Answer: runner.Answer(strconv.Itoa(solution(p)))}}, nil
	}
}

// wrongIf returns a solution that is one key over wherever bug holds.
func wrongIf(bug func(suite.Layout) bool) tryFunc {
	return answering(func(p game.Position) int {
		if bug(suite.LayoutOf(p)) {
			return solver.MinKeys(p) + 1
		}
		return solver.MinKeys(p)
	})
}

func TestShrinkFindsTheFewestPairs(t *testing.T) {
	const full, gappy = "[[1,2,3,4],[5,6,7,8],[4,3,1,2],[7,8,5,6]],0,1", "[[2,2,0,0],[5,5,0,0],[0,0,6,6],[0,0,0,0]],0,0"
	for _, test := range []struct {
		name, start string
		bug         func(suite.Layout) bool
		pairs       int
		gaps        bool
	}{
		{"always", full, func(suite.Layout) bool { return true }, 1, false},
		{"two corners", full, func(l suite.Layout) bool { return l.Cells[0] != 0 && l.Cells[15] != 0 }, 2, false},
		{"no single step", full, func(l suite.Layout) bool { return len(l.Pictures())%5 == 3 }, 3, false},
		{"another cursor", full, func(l suite.Layout) bool { return len(l.Pictures()) == 8 || l.Cursor == 9 }, 1, false},
		{"picture 7", full, func(l suite.Layout) bool { return slices.Contains(l.Pictures(), 7) }, 7, false},
		{"gaps", gappy, suite.Layout.HasGaps, 1, true},
		{"gaps by chance", gappy, func(l suite.Layout) bool { return len(l.Pictures()) == 3 }, 3, false},
		{"another numbering", gappy, func(l suite.Layout) bool { return len(l.Pictures()) == 3 && l.Cells[0] == 2 }, 3, false},
	} {
		t.Run(test.name, func(t *testing.T) {
			p, err := game.Parse(test.start)
			if err != nil {
				t.Fatal(err)
			}
			try := wrongIf(func(l suite.Layout) bool {
				if pictures := l.Pictures(); len(pictures) == 0 || int(slices.Max(pictures)) > max(len(pictures), suite.PublishedPairs) {
					t.Errorf("%v is outside the published problem", l.Position())
				}
				return test.bug(l)
			})
			first, _ := try(p, trial.passed)
			got, err := shrink(first, try)
			if err != nil || got.passed() || got.position.Pairs() != test.pairs || suite.LayoutOf(got.position).HasGaps() != test.gaps {
				t.Errorf("got %v, %v; want a failure of %d pairs, gaps %v", got.position, err, test.pairs, test.gaps)
			}
		})
	}
}

// causeOf returns the name that diagnose gives to a solution's first failure.
func causeOf(t *testing.T, try tryFunc) string {
	for _, test := range suite.Tests() {
		if first, _ := try(test.Position, trial.passed); !first.passed() {
			if cause, _ := diagnose(first, try); cause != nil {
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
			// Some mistakes have a model for each order of the keys, and a sample of those will do.
			if i > 0 && testing.Short() || i > 10 && i%11 != 0 {
				continue
			}
			if got := causeOf(t, answering(func(p game.Position) int { return model(p).Most })); got != m.Name {
				t.Errorf("model %d of %s is taken for %q", i, m.Name, got)
			}
		}
	}
}

func TestNoCauseIsNamedWhenSeveralFit(t *testing.T) {
	guilty := named("ctrl-needs-a-card")
	try := answering(func(p game.Position) int { return guilty.Models[0](p).Most })
	failure, _ := try(testsOf(1, 1)[0], trial.passed)
	if got, _ := soleFit([]mistake.Mistake{named("enter-not-counted"), guilty}, failure, try); got == nil || got.Name != guilty.Name {
		t.Fatalf("with one that fits: got %v", got)
	}
	if got, _ := soleFit([]mistake.Mistake{guilty, {Name: "lookalike", Models: guilty.Models}}, failure, try); got != nil {
		t.Errorf("with two that fit: got %s", got.Name)
	}
}

func TestAGaplessFailureIsNotShrunkToOneWithGaps(t *testing.T) {
	try := wrongIf(func(l suite.Layout) bool { return l.HasGaps() || len(l.Pictures()) == 3 })
	first, _ := try(suite.Hardest(4)[0], trial.passed)
	if got, err := shrink(first, try); err != nil || got.position.Pairs() != 3 || hasGaps(got.position) {
		t.Errorf("got %v, %v", got.position, err)
	}
}

func TestNoCauseIsNamedWhenNoneFits(t *testing.T) {
	t.Parallel()
	for name, try := range map[string]tryFunc{
		"always zero":       answering(func(game.Position) int { return 0 }),
		"always infinite":   answering(func(game.Position) int { return 1 << 30 }),
		"two keys short":    answering(func(p game.Position) int { return solver.MinKeys(p) - 2 }),
		"always one over":   wrongIf(func(suite.Layout) bool { return true }),
		"from two pairs on": wrongIf(func(l suite.Layout) bool { return len(l.Pictures()) > 1 }),
		"in one corner":     wrongIf(func(l suite.Layout) bool { return l.Cursor == 2 && l.Cells[0] != 0 }),
		"on picture 6":      wrongIf(func(l suite.Layout) bool { return slices.Contains(l.Pictures(), 6) }),
	} {
		if got := causeOf(t, try); got != "" {
			t.Errorf("%s is taken for %s", name, got)
		}
	}
}
