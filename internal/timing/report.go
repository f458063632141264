package timing

import (
	"math"
	"slices"
)

// A Report is the result of [Measure]. Its JSON has all the fields of a benchmarks.Report.
// Times are in nanoseconds: the median run if they are warm, and the fastest if cold.
type Report struct {
	Kernel       string   `json:"kernel"`
	Seed         uint64   `json:"seed"`
	NewProcesses bool     `json:"new_processes"` // whether each cold start had a process of its own
	TickNs       float64  `json:"tick_ns"`       // the smallest step of the clock
	OpenNs       float64  `json:"open_ns"`       // to open the table and give the first answer
	Timings      []Timing `json:"timings"`       // one for each number of pairs

	// Whole times all the given positions together. It is nil for random positions.
	Whole *Timing `json:"whole,omitempty"`
}

// A Timing compares the methods on one set of positions.
type Timing struct {
	Pairs int `json:"pairs"` // on the largest board

	// One query, warm. The baselines are timed only on boards of one size, with no card face up.
	EveryOrderNs float64 `json:"every_order_ns,omitzero"`
	PlainDPNs    float64 `json:"plain_dp_ns,omitzero"`
	LiveNs       float64 `json:"live_ns"`
	LookupNs     float64 `json:"lookup_ns"`
	BatchedNs    float64 `json:"batched_ns"`

	// ColdLookupNs is the first query after opening, which decodes a block.
	ColdLookupNs float64 `json:"cold_lookup_ns"`

	// How many times faster one method is than another.
	LiveVsPlainDP   float64 `json:"live_vs_plain_dp,omitzero"`
	LookupVsPlainDP float64 `json:"lookup_vs_plain_dp,omitzero"`
	LookupVsLive    float64 `json:"lookup_vs_live"`
	BatchedVsLive   float64 `json:"batched_vs_live"`

	// BreakEven is the number of single queries from which the table has taken less time
	// than the live solver, when both start cold. It follows from Cold, and Low and High
	// from the single runs that are most and least kind to the table. Nil means never.
	BreakEven     *int `json:"break_even"`
	BreakEvenLow  *int `json:"break_even_low"`
	BreakEvenHigh *int `json:"break_even_high"`

	Spread struct {
		EveryOrder Spread `json:"every_order,omitzero"`
		PlainDP    Spread `json:"plain_dp,omitzero"`
		Live       Spread `json:"live"`
		Lookup     Spread `json:"lookup"`
		Batched    Spread `json:"batched"`
	} `json:"spread"`

	LiveTail   Tail    `json:"live_tail"`
	LookupTail Tail    `json:"lookup_tail"`
	Cold       []Total `json:"cold"` // for 1, 2, 3, 5, 7, 10, 20 and more queries

	// CPUShare is the processor time of all the runs over their time on the clock. It is
	// well under 1 if they had to wait for a processor.
	CPUShare float64 `json:"cpu_share"`

	// Positions counts the given positions. It is 0 for random ones.
	Positions int `json:"positions,omitzero"`
}

// A Spread is the fastest and the slowest run of a method, as the time for one query.
type Spread struct {
	LowNs  float64 `json:"low_ns"`
	HighNs float64 `json:"high_ns"`
}

// A Tail describes the slow end of warm queries that are timed one at a time. Each time
// includes one reading of the clock.
type Tail struct {
	P99Ns   float64 `json:"p99_ns"`
	WorstNs float64 `json:"worst_ns"`
}

// A Total is the time from a cold start until so many single queries are answered.
type Total struct {
	Queries int     `json:"queries"`
	LiveNs  float64 `json:"live_ns"`
	TableNs float64 `json:"table_ns"` // opening included
}

// ColdTotal returns the time of a cold start and any number of queries. Between the
// measured totals it follows a straight line, and past them the warm rates.
func (t *Timing) ColdTotal(queries int) Total {
	before := Total{}
	for _, after := range t.Cold {
		if queries <= after.Queries {
			step := float64(after.Queries - before.Queries)
			return before.extend(queries, (after.LiveNs-before.LiveNs)/step, (after.TableNs-before.TableNs)/step)
		}
		before = after
	}
	return before.extend(queries, t.LiveNs, t.LookupNs)
}

// extend continues t to more queries, at the given times for each.
func (t Total) extend(queries int, liveNs, lookupNs float64) Total {
	more := float64(queries - t.Queries)
	return Total{queries, t.LiveNs + more*liveNs, t.TableNs + more*lookupNs}
}

// lag is how far the table is behind the live solver.
func (t Total) lag() float64 { return t.TableNs - t.LiveNs }

// breakEven finds where the table overtakes the live solver for the last time, or +Inf if
// it does not. Past the last total, both go on at the given warm rates.
func breakEven(totals []Total, liveNs, lookupNs float64) float64 {
	if liveNs <= lookupNs {
		return math.Inf(1)
	}
	gain := liveNs - lookupNs // with each query after the total in hand
	for i, t := range slices.Backward(totals) {
		if t.lag() > 0 {
			return float64(t.Queries) + t.lag()/gain
		}
		if i > 0 {
			gain = (totals[i-1].lag() - t.lag()) / float64(t.Queries-totals[i-1].Queries)
		}
	}
	return 1
}

// roundCount keeps the two leading digits of a break-even, since no more are known. It
// returns nil for more queries than any run could tell from never.
func roundCount(queries float64) *int {
	if queries > 1e9 {
		return nil
	}
	unit := math.Pow10(max(0, int(math.Log10(queries))-1))
	return new(int(math.Round(queries/unit) * unit))
}

// percentile returns the least of the values that p percent of them do not exceed.
func percentile(values []float64, p int) float64 {
	return slices.Sorted(slices.Values(values))[(len(values)*p+99)/100-1]
}

// medianOf returns the median of a figure that each item has.
func medianOf[T any](items []T, figure func(T) float64) float64 {
	values := make([]float64, len(items))
	for i, item := range items {
		values[i] = figure(item)
	}
	return percentile(values, 50)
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
	times := make([]float64, len(runs[0]))
	for i := range times {
		times[i] = medianOf(runs, func(run []float64) float64 { return run[i] })
	}
	return Tail{percentile(times, 99), slices.Max(times)}
}
