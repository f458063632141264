package timing

import (
	"context"
	"encoding/json"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/cardmatch/gen"
	"example.com/cardmatch/internal/engine/distance"
	"example.com/cardmatch/internal/testaid"
	"example.com/cardmatch/solver"
)

// A fake is a contest on a clock that moves only when a method works.
type fake struct {
	contest
	time time.Duration
}

func newFake(tick time.Duration) *fake {
	const n = 15_000 // so that the runs go round
	f := &fake{contest: contest{tick: tick, want: make([]int, n), got: slices.Repeat([]int{-1}, n)}}
	f.now = func() time.Duration { return f.time.Truncate(tick) }
	for i, r := range testaid.Deal(1, 1, n) {
		f.queries = append(f.queries, Query{Raw: r})
		f.want[i] = solver.MinKeys(r.Position())
	}
	f.plainDP, f.live, f.lookup, f.batched = f.taking(8e5), f.taking(1600), f.taking(100), f.taking(50)
	return f
}

// taking returns a contestant that is right, and takes so long for a query.
func (f *fake) taking(each time.Duration) contestant {
	return contestant{name: "the fake", method: func(answers []int, queries []Query) {
		copy(answers, f.want[f.next:])
		f.time += each * time.Duration(len(queries))
	}}
}

// play has warm rounds only, and makes up a cold start.
func (f *fake) play(t *testing.T, rounds int) Timing {
	t.Helper()
	for range rounds {
		f.runWarm()
	}
	f.cold, f.firstLookup = [][]Total{{{1, 1, 1}}}, []float64{1}
	got := f.figures(workload{})
	if _, err := json.Marshal(got); err != nil || f.err != nil { // as it does on +Inf and NaN
		t.Fatal(err, f.err)
	}
	return got
}

func TestEachFigureIsWhatItsMethodTakes(t *testing.T) {
	f := newFake(1)
	f.everyOrder = f.taking(3 * time.Second)
	got := f.play(t, 3)
	figures := []float64{got.EveryOrderNs, got.PlainDPNs, got.LiveNs, got.LookupNs, got.BatchedNs,
		got.LiveVsPlainDP, got.LookupVsPlainDP, got.LookupVsLive, got.BatchedVsLive, got.LiveTail.P99Ns, got.LookupTail.WorstNs}
	if want := []float64{3e9, 8e5, 1600, 100, 50, 500, 8000, 16, 32, 1600, 100}; !slices.Equal(figures, want) {
		t.Errorf("got %v, want %v", figures, want)
	}
	if f.time > 6*time.Second {
		t.Errorf("the runs took %v; a query of 3 s needs only one", f.time)
	}
}

func TestACoarseClockGivesNoZero(t *testing.T) {
	const tick = 15625 * time.Microsecond
	got := newFake(tick).play(t, 1)
	for want, ns := range map[float64]float64{8e5: got.PlainDPNs, 1600: got.LiveNs, 100: got.LookupNs, 50: got.BatchedNs} {
		if math.Abs(ns/want-1) > 0.05 {
			t.Errorf("got %v, want %v to within 5%%", ns, want)
		}
	}
	if oneTick := float64(tick); got.LookupTail != (Tail{oneTick, oneTick}) {
		t.Errorf("got %v, want one tick", got.LookupTail)
	}
}

func TestTimeSpentWaitingLowersTheShareOfTheProcessor(t *testing.T) {
	f := newFake(1)
	f.everyOrder = f.taking(time.Hour)
	if got := f.play(t, 1).CPUShare; got > 0.1 {
		t.Errorf("got %v", got)
	}
}

func TestAWrongOrMissingAnswerIsAnError(t *testing.T) {
	for name, spoilt := range map[string]Method{
		"wrong": func(answers []int, queries []Query) {
			Live(Value)(answers, queries)
			answers[len(answers)-1]++
		},
		"missing": func([]int, []Query) {},
	} {
		f := newFake(1)
		f.run(f.live, []int{len(f.queries)}, time.Hour) // leaves no right answers behind
		f.run(contestant{name: name, method: spoilt}, []int{10}, time.Hour)
		if f.err == nil || !strings.Contains(f.err.Error(), "the table and "+name+" give different answers") {
			t.Errorf("%s: got %v", name, f.err)
		}
	}
}

func TestAColdStartOpensTheTableAndBuildsTheDistancesAgain(t *testing.T) {
	path := filepath.Join(t.TempDir(), "table.db")
	if err := gen.Generate(context.Background(), path, gen.Options{MaxPairs: 1}); err != nil {
		t.Fatal(err)
	}
	f, warm := newFake(1), distance.Shared()
	f.now = func() time.Duration { f.time += 1000; return f.time } // so opening takes 1000, as does each stretch
	f.live = contestant{method: Live(Value), warm: []float64{1e6}}
	if err := f.runCold(path, Value); err != nil || f.err != nil {
		t.Fatal(err, f.err)
	}
	if got := f.cold[0]; got[0] != (Total{1, 1000, 2000}) || got[len(got)-1].Queries != minCold || f.firstLookup[0] != 1000 {
		t.Errorf("got %v and %v", got, f.firstLookup)
	}
	if distance.Shared() == warm {
		t.Error("the live solver kept its distances")
	}
}

func TestEachQuestionGetsItsOwnAnswer(t *testing.T) {
	for _, p := range testaid.DealMixed(1, 4, 4) {
		hints := solver.MinKeysAfter(p)
		for ask, want := range map[Question]int{Value: solver.MinKeys(p), Line: fingerprint(solver.Solve(p)), Hints: fingerprint(hints[:])} {
			for _, method := range []Method{Live(ask), Lookup(ask, nil)} {
				got := []int{-1}
				if method(got, []Query{NewQuery(p)}); got[0] != want {
					t.Errorf("%s of %v: got %d, want %d", ask, p, got[0], want)
				}
			}
		}
	}
}

func TestAFingerprintTellsOrderAndLength(t *testing.T) {
	seen := map[int]bool{}
	for _, items := range [][]int{{}, {0}, {0, 0}, {0, 1}, {1, 0}, {1, 1}} {
		if seen[fingerprint(items)] {
			t.Errorf("%v has the fingerprint of another", items)
		}
		seen[fingerprint(items)] = true
	}
}
