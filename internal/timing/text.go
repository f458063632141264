package timing

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"

	"example.com/cardmatch/internal/phrase"
	"example.com/cardmatch/internal/render"
)

// coldQueries is how many random positions the cold columns are about.
const coldQueries = 1000

// A column has a heading of two lines, and a time for each row. The table fits 80 characters.
type column struct {
	above, below string
	ns           func(Timing) float64
}

var columns = []column{
	{"every", "order", func(t Timing) float64 { return t.EveryOrderNs }},
	{"plain", "DP", func(t Timing) float64 { return t.PlainDPNs }},
	{"", "live", func(t Timing) float64 { return t.LiveNs }},
	{"", "lookup", func(t Timing) float64 { return t.LookupNs }},
	{"", "batched", func(t Timing) float64 { return t.BatchedNs }},
	{"cold", "live", func(t Timing) float64 { return coldTotal(t).LiveNs }},
	{"cold", "table", func(t Timing) float64 { return coldTotal(t).TableNs }},
}

// Print writes the advice, one table and the machine. Errors in writing are left to w to keep.
func Print(w io.Writer, r Report) {
	rows, cold := r.Timings, "the first "+phrase.Number(coldQueries)
	if r.Whole != nil {
		cold = "all your positions"
		if len(rows) > 1 {
			rows = append(slices.Clip(rows), *r.Whole)
		}
	}
	shown := slices.DeleteFunc(slices.Clone(columns), func(c column) bool {
		return !slices.ContainsFunc(rows, func(t Timing) bool { return c.ns(t) > 0 })
	})
	line := func(first string, cell func(column) string, last string) {
		fmt.Fprintf(w, "%5s", first)
		for _, c := range shown {
			fmt.Fprintf(w, "%8s", cell(c))
		}
		fmt.Fprintln(w, last)
	}

	fmt.Fprintf(w, "%s\n\nThe time of one query when warm, and of %s from cold:\n", r.Advice, cold)
	line("", func(c column) string { return c.above }, "")
	line("pairs", func(c column) string { return c.below }, "  break-even")
	for i, t := range rows {
		pairs := "all"
		if i < len(r.Timings) {
			pairs = strconv.Itoa(t.Pairs)
		}
		line(pairs, func(c column) string { return figure(c.ns(t)) }, "  "+breakEvenText(t))
	}
	m := r.Machine
	fmt.Fprintf(w, "\nAll methods gave the same answers (--seed %d).\n", r.Seed)
	fmt.Fprintf(w, "cardmatch %s; %s %s/%s; %s; %s; %s code; table %.12s\n",
		m.Version, m.Go, m.OS, m.Arch, m.CPU, phrase.Count(m.Cores, "core"), r.Kernel, m.Digest)
}

func figure(ns float64) string {
	if ns == 0 {
		return "-"
	}
	return render.Nanoseconds(twoDigits(ns))
}

func breakEvenText(t Timing) string {
	switch {
	case t.WithinNoise:
		return "within the noise"
	case t.BreakEven == nil:
		return "never"
	}
	return breakEvenRange(t, "-")
}

// coldTotal returns the time of a cold start and the row's positions. Between the measured
// totals it follows a straight line, and past them the warm rates.
func coldTotal(t Timing) (total Total) {
	queries, liveNs, tableNs := cmp.Or(t.Positions, coldQueries), t.LiveNs, t.LookupNs
	for _, next := range t.Cold {
		if next.Queries > queries {
			step := float64(next.Queries - total.Queries)
			liveNs, tableNs = (next.LiveNs-total.LiveNs)/step, (next.TableNs-total.TableNs)/step
			break
		}
		total = next
	}
	more := float64(queries - total.Queries)
	return Total{Queries: queries, LiveNs: total.LiveNs + more*liveNs, TableNs: total.TableNs + more*tableNs}
}
