package timing

import (
	"slices"
	"strings"
	"testing"
)

// figuresOf sums up rounds with these warm times, in which the table starts so far behind.
func figuresOf(live, lookup, behind []float64) Timing {
	alone := [][]float64{{1}}
	c := contest{live: contestant{warm: live, alone: alone}, lookup: contestant{warm: lookup, alone: alone}, firstLookup: []float64{1}}
	for round := range rounds {
		var totals []Total
		for _, n := range marks(minCold) {
			totals = append(totals, Total{n, 2e6 + float64(n)*live[round], 2e6 + behind[round] + float64(n)*lookup[round]})
		}
		c.cold = append(c.cold, totals)
	}
	return c.figures(workload{})
}

func always(ns float64) []float64 { return slices.Repeat([]float64{ns}, rounds) }

func TestTheBreakEvenIsARangeThatOneDisturbedRoundDoesNotMove(t *testing.T) {
	live := always(1100)
	live[3] = 50
	got := figuresOf(live, always(100), []float64{5e6, 4e6, 30e6, 900e6, 4e6, 6e6, 5e6})
	if got.WithinNoise || *got.BreakEvenLow != 4000 || *got.BreakEvenHigh != 30_000 {
		t.Errorf("got %v to %v in %+v", *got.BreakEvenLow, *got.BreakEvenHigh, got)
	}
}

func TestTheFastestColdStartCounts(t *testing.T) {
	got := figuresOf(always(1100), always(100), []float64{9e6, 9e6, 4e6, 9e6, 9e6, 9e6, 9e6})
	if *got.BreakEven != 4000 || *got.BreakEvenLow != 4000 || got.Cold[0] != (Total{1, 2e6 + 1100, 6e6 + 100}) {
		t.Errorf("got %v in %+v", *got.BreakEven, got)
	}
}

func TestOnlyAClearlyFasterLookupHasABreakEven(t *testing.T) {
	for name, c := range map[string]struct {
		live, lookup []float64
		noise        bool
	}{
		"close":       {always(47), always(42), true},
		"overlapping": {[]float64{40, 40, 90, 90, 90, 90, 90}, always(42), true},
		"slower":      {always(50), always(100), false},
	} {
		got := figuresOf(c.live, c.lookup, always(2e6))
		if got.WithinNoise != c.noise || got.BreakEven != nil || got.BreakEvenLow != nil || got.BreakEvenHigh != nil {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestTheBreakEvenIsTheLastCrossing(t *testing.T) {
	for want, totals := range map[float64][]Total{
		1:   {{1, 9, 5}, {100, 90, 50}},
		150: {{1, 1, 5}, {10, 20, 10}, {100, 30, 40}, {200, 60, 50}, {300, 90, 60}},
		110: {{1, 1, 5}, {100, 30, 50}}, // past the totals, the table gains 2 a query
	} {
		if got := breakEven(totals, 2); got != want {
			t.Errorf("%v: got %v, want %v", totals, got, want)
		}
	}
}

func TestAFigureKeepsTwoDigits(t *testing.T) {
	for figure, want := range map[float64]float64{1: 1, 7.6: 8, 99: 99, 4449: 4400, 99_700: 100_000} {
		if got := twoDigits(figure); got != want {
			t.Errorf("%v: got %v, want %v", figure, got, want)
		}
	}
}

func TestTheTailHasSlowPositionsAndNoInterruptions(t *testing.T) {
	var times []float64
	for i := range 1000 {
		times = append(times, float64(i*7%1000+1))
	}
	interrupted := slices.Clone(times)
	interrupted[5] = 1e6
	if got, want := tailOf([][]float64{times, interrupted, times}), (Tail{990, 1000}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func paying(pairs, positions, low, high int) Timing {
	return Timing{Pairs: pairs, Positions: positions, BreakEven: &low, BreakEvenLow: &low, BreakEvenHigh: &high, CPUShare: 1}
}

func TestTheAdviceFollowsTheFigures(t *testing.T) {
	for want, r := range map[string]Report{
		"For lines on boards of 6 pairs, use the live solver up to a break-even of 4,000 to 9,000 queries": {
			Ask: Line, Timings: []Timing{{Pairs: 5}, paying(6, 0, 4000, 9000), {Pairs: 7}},
		},
		"7 pairs, use the live solver: a lookup is slower":             {Timings: []Timing{{Pairs: 7}, {Pairs: 8}}},
		"2 pairs, use the live solver: it needs no file":               {Timings: []Timing{{Pairs: 1}, {Pairs: 2, WithinNoise: true}}},
		"hints of your 1 position, use the live solver: the":           {Ask: Hints, Whole: new(paying(6, 1, 4000, 9000))},
		"your 5,000 positions, use either: the break-even is 4,000 to": {Whole: new(paying(6, 5000, 4000, 9000))},
		"use the table: it leads from the first query":                 {Timings: []Timing{paying(2, 0, 1, 1)}},
		"a break-even of 4,000 queries":                                {Timings: []Timing{paying(6, 0, 4000, 4000)}},
		"your 9,001 positions, use the table":                          {Whole: new(paying(6, 9001, 4000, 9000))},
	} {
		if got := r.advice(); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEachDoubtIsAWarning(t *testing.T) {
	sound := paying(6, 0, 600, 2400)
	if got := (&Report{Timings: []Timing{sound}}).warnings(); got == nil || len(got) != 0 {
		t.Errorf("got %#v, want an empty list", got)
	}
	for want, r := range map[string]Report{
		"for only 50% of their time": {Timings: []Timing{sound, {Pairs: 7, CPUShare: 0.5}}},
		"the advice is rough":        {Timings: []Timing{paying(6, 0, 600, 2500)}},
		"steps of 15.625ms":          {Timings: []Timing{sound}, TickNs: 15_625_000},
	} {
		if got := r.warnings(); len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
