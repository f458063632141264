package bench

import (
	"slices"
	"strings"
	"testing"

	"example.com/cardmatch/internal/testaid/deal"
	"example.com/cardmatch/internal/timing"
)

// row is a timing in which the table starts 4 ms behind, and gains 1 µs a query.
func row(pairs int, breakEven *int, positions int) timing.Timing {
	return timing.Timing{
		Pairs: pairs, LiveNs: 1100, LookupNs: 100, BreakEven: breakEven, CPUShare: 1, Positions: positions,
		Cold: []timing.Total{{Queries: 1, LiveNs: 1e6, TableNs: 5e6}},
	}
}

func report(timings ...timing.Timing) timing.Report {
	r := timing.Report{Kernel: "neon", NewProcesses: true, TickNs: 40, Timings: timings}
	if last := timings[len(timings)-1]; last.Positions > 0 {
		r.Whole = &last
	}
	return r
}

func TestTheAdviceFollowsTheFigures(t *testing.T) {
	for want, r := range map[string]timing.Report{
		"6 pairs, use the live solver up to about 4,000 queries": report(row(5, new(9), 0), row(6, new(4000), 0), row(7, new(9), 0)),
		"8 pairs, use the table":                                 report(row(8, new(1), 0)),
		"1 pair, use the live solver: the table does not":        report(row(1, nil, 0)),

		"your 1 position, use the live solver: from cold it takes 1 ms, and the table 5 ms; the table pays from about 4,000": report(row(6, new(4000), 1)),
		"your 10,001 positions, use the table: from cold it takes 6 ms, and the live solver 12 ms.":                          report(row(6, new(4000), 10_001)),
	} {
		var text strings.Builder
		result := Judge(r)
		result.Print(&text)
		if !strings.Contains(result.Advice, want) || !strings.HasSuffix(text.String(), result.Advice+"\n") {
			t.Errorf("got\n%s\nwant it to end in %q", &text, want)
		}
	}
}

func TestEachDoubtIsAWarning(t *testing.T) {
	if got := Judge(report(row(1, nil, 0))).Warnings; got == nil || len(got) != 0 {
		t.Errorf("got %#v, want an empty list", got)
	}
	for want, spoil := range map[string]func(*timing.Report){
		"for only 50% of their time": func(r *timing.Report) { r.Timings[1].CPUShare = 0.5 },
		"from 600 to 70,000":         func(r *timing.Report) { r.Timings[1].BreakEvenLow, r.Timings[1].BreakEvenHigh = new(600), new(70_000) },
		"from 600 to never":          func(r *timing.Report) { r.Timings[1].BreakEvenLow = new(600) },
		"steps of 15.6 ms":           func(r *timing.Report) { r.TickNs = 15_625_000 },
		"within one process":         func(r *timing.Report) { r.NewProcesses = false },
	} {
		r := report(row(1, nil, 0), row(2, nil, 0))
		spoil(&r)
		if got := Judge(r).Warnings; len(got) != 1 || !strings.Contains(got[0], want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheSpreadIsHalfTheRange(t *testing.T) {
	if got := spread(200, timing.Spread{LowNs: 190, HighNs: 250}); got != "200 ns ±15%" {
		t.Errorf("got %q", got)
	}
}

func TestQueriesReachANewProcessUnchanged(t *testing.T) {
	var queries []timing.Query
	for _, p := range deal.Mixed(1, 8, 10) {
		queries = append(queries, timing.NewQuery(p))
	}
	if got := decode(encode(queries)); !slices.Equal(got, queries) {
		t.Errorf("got %v, want %v", got, queries)
	}
}
