package timing

import (
	"fmt"
	"time"

	"example.com/cardmatch/internal/phrase"
)

// subject returns the timing that the advice is about: all the given positions, or else
// the size nearest to the published problem's largest.
func (r *Report) subject() Timing {
	const publishedPairs = 6
	if r.Whole != nil {
		return *r.Whole
	}
	return r.Timings[min(max(publishedPairs-r.Timings[0].Pairs, 0), len(r.Timings)-1)]
}

func (r *Report) advice() string {
	t := r.subject()
	what := map[Question]string{Value: "values", Line: "lines", Hints: "hints"}[r.Ask]
	if r.Whole != nil {
		return fmt.Sprintf("For the %s of your %s, %s.", what, phrase.Count(t.Positions, "position"), t.verdict())
	}
	return fmt.Sprintf("For %s on boards of %s, %s.", what, phrase.Count(t.Pairs, "pair"), t.verdict())
}

func (t *Timing) verdict() string {
	switch {
	case t.WithinNoise:
		return "use the live solver: it needs no file, and what a lookup saves is within the noise"
	case t.BreakEven == nil:
		return "use the live solver: a lookup is slower"
	case *t.BreakEvenHigh == 1:
		return "use the table: it leads from the first query"
	}
	span := breakEvenRange(*t, " to ") + " queries in one process"
	switch {
	case t.Positions == 0:
		return "use the live solver up to a break-even of " + span + ", and the table for more"
	case t.Positions < *t.BreakEvenLow:
		return "use the live solver: the break-even is " + span
	case t.Positions > *t.BreakEvenHigh:
		return "use the table: the break-even is " + span
	}
	return "use either: the break-even is " + span
}

// breakEvenRange writes the range of a break-even, with a separator between its ends.
func breakEvenRange(t Timing, separator string) string {
	low, high := phrase.Number(*t.BreakEvenLow), phrase.Number(*t.BreakEvenHigh)
	if low == high {
		return low
	}
	return low + separator + high
}

func (r *Report) warnings() []string {
	warnings, t := []string{}, r.subject()
	share := t.CPUShare
	for _, other := range r.Timings {
		share = min(share, other.CPUShare)
	}
	if share < 0.85 {
		warnings = append(warnings, fmt.Sprintf("the machine is busy: some runs had a processor for only %.0f%% of their time on the clock, "+
			"so their figures are too high; try again when it is quiet", 100*share))
	}
	if t.BreakEven != nil && *t.BreakEvenHigh > 4**t.BreakEvenLow {
		warnings = append(warnings, "the advice is rough: the highest break-even is over four times the lowest")
	}
	if tick := time.Duration(r.TickNs); tick > time.Microsecond {
		warnings = append(warnings, fmt.Sprintf("the clock moves in steps of %v, so a single query or a cold start that takes less shows as one step", tick))
	}
	return warnings
}
