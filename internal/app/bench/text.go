package bench

import (
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"

	"example.com/cardmatch/internal/app/render"
	"example.com/cardmatch/internal/english"
	"example.com/cardmatch/internal/timing"
)

// Print writes the result as tables, and ends with the advice. Errors in writing are left
// to w to keep.
func (r Result) Print(w io.Writer) {
	ns := render.Nanoseconds
	r.table(w, fmt.Sprintf("One query, warm, with %s code: the median run ± half the range of the runs", r.Kernel),
		"every order\tplain DP\tlive\tlookup\tbatched", func(t timing.Timing) []string {
			return []string{
				spread(t.EveryOrderNs, t.Spread.EveryOrder), spread(t.PlainDPNs, t.Spread.PlainDP),
				spread(t.LiveNs, t.Spread.Live), spread(t.LookupNs, t.Spread.Lookup), spread(t.BatchedNs, t.Spread.Batched),
			}
		})
	r.table(w, "Times faster, warm", "live vs DP\tlookup vs DP\tlookup vs live\tbatched vs live", func(t timing.Timing) []string {
		return []string{ratio(t.LiveVsPlainDP), ratio(t.LookupVsPlainDP), ratio(t.LookupVsLive), ratio(t.BatchedVsLive)}
	})
	r.table(w, "Slow queries, timed one at a time: warm, but for the cold lookup, which decodes a block",
		"live 99%\tlive worst\tlookup 99%\tlookup worst\tcold lookup", func(t timing.Timing) []string {
			return []string{ns(t.LiveTail.P99Ns), ns(t.LiveTail.WorstNs), ns(t.LookupTail.P99Ns), ns(t.LookupTail.WorstNs), ns(t.ColdLookupNs)}
		})
	r.table(w, "From cold: the best total time of 1 and of 1,000 queries, and how many make the table pay",
		"live 1\ttable 1\tlive 1,000\ttable 1,000\tbreak-even\tlowest\thighest", func(t timing.Timing) []string {
			one, many := t.ColdTotal(1), t.ColdTotal(1000)
			return []string{ns(one.LiveNs), ns(one.TableNs), ns(many.LiveNs), ns(many.TableNs), count(t.BreakEven), count(t.BreakEvenLow), count(t.BreakEvenHigh)}
		})
	fmt.Fprintf(w, "All methods gave the same answers (--seed %d).\n%s\n", r.Seed, r.Advice)
}

// table writes a line of cells for each timing, under headings that tabs separate.
func (r Result) table(w io.Writer, title, headings string, cells func(timing.Timing) []string) {
	columns := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintf(columns, "%s\npairs\t%s\t\n", title, headings)
	for i, t := range rows(r.Report) {
		label := strconv.Itoa(t.Pairs)
		if i == len(r.Timings) {
			label = "all"
		}
		fmt.Fprintf(columns, "%s\t%s\t\n", label, strings.Join(cells(t), "\t"))
	}
	fmt.Fprintln(columns)
	_ = columns.Flush()
}

// notTimed stands for a figure of a baseline that did not run.
const notTimed = "-"

// spread pads the percentage, so that the times in a column line up.
func spread(ns float64, s timing.Spread) string {
	text, percent := render.Nanoseconds(ns), ""
	if ns == 0 {
		text = notTimed
	}
	if s.HighNs > s.LowNs { // a single run has no spread
		percent = fmt.Sprintf("±%.0f%%", 50*(s.HighNs-s.LowNs)/ns)
	}
	return fmt.Sprintf("%s %4s", text, percent)
}

func ratio(times float64) string {
	switch {
	case times == 0:
		return notTimed
	case times < 100:
		return fmt.Sprintf("%.1f", times)
	}
	return english.Number(int(times))
}

func count(queries *int) string {
	if queries == nil {
		return "never"
	}
	return english.Number(*queries)
}
