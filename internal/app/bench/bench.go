// Package bench is what "cardmatch bench" adds to package timing: new processes to start
// cold in, a verdict on the figures, and their text.
package bench

import (
	"fmt"
	"slices"
	"time"

	"example.com/cardmatch/internal/app/render"
	"example.com/cardmatch/internal/english"
	"example.com/cardmatch/internal/timing"
)

// A Result is a report, with what to make of it.
type Result struct {
	timing.Report
	Warnings []string `json:"warnings"` // reasons to doubt the figures
	Advice   string   `json:"advice"`   // one sentence that says what to use
}

// Judge draws the conclusions from a report.
func Judge(r timing.Report) Result { return Result{r, warnings(r), advice(r)} }

// rows returns each timing of the report once.
func rows(r timing.Report) []timing.Timing {
	if r.Whole != nil && len(r.Timings) > 1 {
		return append(slices.Clip(r.Timings), *r.Whole)
	}
	return r.Timings
}

func warnings(r timing.Report) []string {
	warnings, share := []string{}, 1.0
	for _, t := range rows(r) {
		share = min(share, t.CPUShare)
	}
	if share < 0.85 {
		warnings = append(warnings, fmt.Sprintf("the machine is busy: some runs had a processor for only %.0f%% of their time on the clock, "+
			"so their figures are too high; try again when it is quiet", 100*share))
	}
	if t := subject(r); t.BreakEvenLow != nil && (t.BreakEvenHigh == nil || *t.BreakEvenHigh/4 > *t.BreakEvenLow) {
		warnings = append(warnings, fmt.Sprintf("the advice is rough: the runs put its break-even anywhere from %s to %s",
			count(t.BreakEvenLow), count(t.BreakEvenHigh)))
	}
	if r.TickNs > float64(time.Microsecond) {
		warnings = append(warnings, fmt.Sprintf("the clock moves in steps of %s, so a single query or a cold start that takes less shows as one step",
			render.Nanoseconds(r.TickNs)))
	}
	if !r.NewProcesses {
		warnings = append(warnings, "this program cannot find its own file, so the cold starts were imitated within one process")
	}
	return warnings
}

// publishedPairs is the most that a board of the published problem has.
const publishedPairs = 6

// subject returns the timing that the advice is about: all the given positions, or else
// the size nearest to the published problem's.
func subject(r timing.Report) timing.Timing {
	if r.Whole != nil {
		return *r.Whole
	}
	t := r.Timings[0]
	for _, larger := range r.Timings {
		if larger.Pairs <= publishedPairs {
			t = larger
		}
	}
	return t
}

func advice(r timing.Report) string {
	t := subject(r)
	if r.Whole != nil {
		total := t.ColdTotal(t.Positions)
		live, table, these := render.Nanoseconds(total.LiveNs), render.Nanoseconds(total.TableNs), english.Count(t.Positions, "position")
		switch {
		case total.TableNs < total.LiveNs:
			return fmt.Sprintf("For your %s, use the table: from cold it takes %s, and the live solver %s.", these, table, live)
		case t.BreakEven != nil && *t.BreakEven > t.Positions:
			table += fmt.Sprintf("; the table pays from about %s such queries", english.Number(*t.BreakEven))
		}
		return fmt.Sprintf("For your %s, use the live solver: from cold it takes %s, and the table %s.", these, live, table)
	}
	switch boards := english.Count(t.Pairs, "pair"); {
	case t.BreakEven == nil:
		return fmt.Sprintf("For boards of %s, use the live solver: the table does not overtake it.", boards)
	case *t.BreakEven == 1:
		return fmt.Sprintf("For boards of %s, use the table: it leads from the first query.", boards)
	default:
		return fmt.Sprintf("For boards of %s, use the live solver up to about %s queries in one process, and the table for more.", boards, english.Number(*t.BreakEven))
	}
}
