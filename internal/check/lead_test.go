package check

import (
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/runner"
	"example.com/cardmatch/internal/check/suite"
	"example.com/cardmatch/solver"
)

// offBy returns a solution whose answers are off by so many keys for one pair, two and three.
func offBy(keys ...int) tryFunc {
	return answering(func(p game.Position) int { return solver.MinKeys(p) + keys[p.Pairs()-1] })
}

func crashing(p game.Position, _ func(trial) bool) (trial, error) {
	return trial{p, runner.Outcome{Ending: runner.Crashed}}, nil
}

func TestALeadSaysWhatWasSeen(t *testing.T) {
	tests := testsOf(1, 3)
	gapless := func(pairs int) int { return len(slices.DeleteFunc(testsOf(pairs, pairs), hasGaps)) }
	if gapless(1) != 9 || gapless(2) != 40 || gapless(3) != 62 {
		t.Fatalf("the counts below are for other tests than %d, %d and %d", gapless(1), gapless(2), gapless(3))
	}
	for name, test := range map[string]struct {
		try        tryFunc
		want       Lead
		says, omit string
	}{
		"high":         {offBy(0, 1, 0), Lead{TooHigh: 40, FewestPairs: 2}, "never too low: it misses...1,000 boards of one pair...between pairs...every best play", "forbid"},
		"low":          {offBy(0, 0, -1), Lead{TooLow: 62, FewestPairs: 3}, "never too high: it makes a move...with 3 pairs", "best play"},
		"both":         {offBy(-1, 1, 0), Lead{TooHigh: 40, TooLow: 9, FewestPairs: 1}, "too high on 40 and too low on 9...a single pair", "never"},
		"never right":  {offBy(1, 1, 1), Lead{TooHigh: 111, FewestPairs: 1}, "too high on 111", "best play"},
		"infinite":     {offBy(0, 1<<30, 0), Lead{Unusable: 40, FewestPairs: 2}, "no usable answer on 40", "too high"},
		"low and lost": {offBy(0, -1, -99), Lead{TooLow: 40, Unusable: 62, FewestPairs: 2}, "too low on 40...On 62 more", "best play"},
		"always 0":     {answering(func(game.Position) int { return 0 }), Lead{Unusable: 111, FewestPairs: 1}, "answered 0 on all 111", "card to card"},
		"crashes":      {crashing, Lead{Unusable: 111, FewestPairs: 1}, "any of the 111", "card to card"},
	} {
		t.Run(name, func(t *testing.T) {
			var failure trial
			for _, p := range tests {
				if failure, _ = test.try(p, trial.passed); failure.failed() {
					break
				}
			}
			lead, err := findLead(failure, tests, Coverage{Passed: 1000}, test.try)
			if err != nil {
				t.Fatal(err)
			}
			want := test.want
			want.Tried, want.Description, want.Missed = 111, lead.Description, lead.Missed
			if *lead != want || strings.Contains(lead.Description, test.omit) || (lead.Missed != nil) != strings.Contains(lead.Description, "best play") {
				t.Errorf("got %+v", lead)
			}
			for piece := range strings.SplitSeq(test.says, "...") {
				if !strings.Contains(lead.Description, piece) {
					t.Errorf("want %q in %q", piece, lead.Description)
				}
			}
		})
	}
}

func TestALeadGivesTheReasonOfTheBoardThatWasTooHigh(t *testing.T) {
	t.Parallel()
	test := suite.Tests()[slices.IndexFunc(suite.Tests(), func(test suite.Test) bool {
		return test.Position.Pairs() == 4 && strings.HasPrefix(test.Why, suite.EveryBestPlay)
	})]
	report := run(t, Options{Command: fake(test.Position.String())})
	lead := report.Lead
	if lead == nil || lead.TooHigh != 1 || lead.FewestPairs != 4 || lead.Missed.Position != test.Position ||
		!strings.HasSuffix(lead.Description, "On this board, "+test.Why+".") {
		t.Fatalf("%+v", lead)
	}
	// A busy machine may not get through them all, and then the lead must not say that it did.
	if report.Covered[0].Exhaustive != strings.Contains(lead.Description, "every board of one pair") {
		t.Errorf("%+v: %s", report.Covered[0], lead.Description)
	}
}

func TestALeadLooksForAFailureOfOnePair(t *testing.T) {
	t.Parallel()
	small := allOfOnePair()[5]
	report := run(t, Options{Command: fake(testsOf(3, 3)[0].String(), small.String())})
	if report.Counterexample.Position != small || report.Lead.FewestPairs != 1 {
		t.Errorf("%+v, %+v", report.Counterexample, report.Lead)
	}
}

func TestALeadBlamesNoWayForAFailureThatNeedsGaps(t *testing.T) {
	t.Parallel()
	tests := testsOf(2, 2)
	report := run(t, Options{Command: fake(tests[slices.IndexFunc(tests, hasGaps)].String())})
	if lead := report.Lead; lead == nil || !strings.Contains(lead.Description, "pictures' numbers") {
		t.Errorf("%+v", lead)
	}
}

func TestATimeoutThatNeedsGapsIsNamedInItsRow(t *testing.T) {
	t.Parallel()
	report := run(t, Options{Command: fake("spins on gaps", "card-under-cursor-first"), MaxPairs: 2, Limit: 200 * time.Millisecond})
	wantCauses(t, report, "pictures-1-to-k", "card-under-cursor-first")
	var row strings.Builder
	Class{}.Row(&row, report)
	if got := strings.TrimSpace(row.String()); !strings.HasPrefix(got, "timeout") || !strings.HasSuffix(got, "s  pictures-1-to-k; also wrong: card-under-cursor-first") {
		t.Error(got)
	}
}
