package timing

import (
	"math"
	"slices"
)

// figures sums up the rounds.
func (c *contest) figures(load workload) Timing {
	t := Timing{Pairs: load.pairs, Positions: load.count, CPUShare: float64(c.onCPU) / float64(c.onClock)}
	t.EveryOrderNs, t.Spread.EveryOrder = summarize(c.everyOrder.warm)
	t.PlainDPNs, t.Spread.PlainDP = summarize(c.plainDP.warm)
	t.LiveNs, t.Spread.Live = summarize(c.live.warm)
	t.LookupNs, t.Spread.Lookup = summarize(c.lookup.warm)
	t.BatchedNs, t.Spread.Batched = summarize(c.batched.warm)
	t.LiveVsPlainDP, t.LookupVsPlainDP, t.LookupVsLive = t.PlainDPNs/t.LiveNs, t.PlainDPNs/t.LookupNs, t.LiveNs/t.LookupNs
	if t.BatchedNs > 0 {
		t.BatchedVsLive = t.LiveNs / t.BatchedNs
	}
	t.LiveTail, t.LookupTail = tailOf(c.live.alone), tailOf(c.lookup.alone)

	// The fastest cold start counts: a virtual machine can take ten times as long to hand
	// out memory that it has not used lately.
	t.ColdLookupNs, t.Cold = slices.Min(c.firstLookup), slices.Clone(c.cold[0])
	for _, totals := range c.cold {
		for i, best := range t.Cold {
			t.Cold[i] = Total{best.Queries, min(best.LiveNs, totals[i].LiveNs), min(best.TableNs, totals[i].TableNs)}
		}
	}

	gap := lead(c.lookup.warm, c.live.warm)
	if gap == 0 {
		t.WithinNoise = lead(c.live.warm, c.lookup.warm) == 0
		return t
	}
	best, each := breakEven(t.Cold, t.LiveNs-t.LookupNs), make([]float64, len(c.cold))
	for round, totals := range c.cold {
		each[round] = breakEven(totals, max(c.live.warm[round]-c.lookup.warm[round], gap))
	}
	low, high := min(best, percentile(each, 25)), max(best, percentile(each, 75))
	t.BreakEven, t.BreakEvenLow, t.BreakEvenHigh = new(int(best)), new(int(low)), new(int(high))
	return t
}

// lead returns the time by which a's slow runs beat b's fast ones. Those are quartiles, so
// that one disturbed run decides nothing. A lead of under a fifth is noise, and counts as
// 0: a break-even divides by it, and could come out at anything.
func lead(a, b []float64) float64 {
	if slow, fast := percentile(a, 75), percentile(b, 25); slow < 0.8*fast {
		return fast - slow
	}
	return 0
}

// breakEven returns where the table overtakes the live solver for the last time. Past the
// last total, it gains so many nanoseconds with each query.
func breakEven(totals []Total, gain float64) float64 {
	lag := func(t Total) float64 { return t.TableNs - t.LiveNs }
	for i, t := range slices.Backward(totals) {
		if lag(t) > 0 {
			return twoDigits(float64(t.Queries) + lag(t)/gain)
		}
		if i > 0 {
			gain = (lag(totals[i-1]) - lag(t)) / float64(t.Queries-totals[i-1].Queries)
		}
	}
	return 1
}

// twoDigits rounds a figure to a whole number with two leading digits, since more would be noise.
func twoDigits(figure float64) float64 {
	unit := math.Pow10(max(0, int(math.Log10(figure))-1))
	return math.Round(figure/unit) * unit
}

// percentile returns the least of the values that p percent of them do not exceed.
func percentile(values []float64, p int) float64 {
	return slices.Sorted(slices.Values(values))[(len(values)*p+99)/100-1]
}

// summarize returns the median of the runs and their extremes, or zeroes if there are none.
func summarize(runs []float64) (float64, Spread) {
	if len(runs) == 0 {
		return 0, Spread{}
	}
	return percentile(runs, 50), Spread{slices.Min(runs), slices.Max(runs)}
}

// tailOf takes the time of each query in each run. A query counts with its median, so
// that the worst case is a slow position, and not an interruption by the system.
func tailOf(runs [][]float64) Tail {
	medians, tries := make([]float64, len(runs[0])), make([]float64, len(runs))
	for i := range medians {
		for j, run := range runs {
			tries[j] = run[i]
		}
		medians[i] = percentile(tries, 50)
	}
	return Tail{percentile(medians, 99), slices.Max(medians)}
}
