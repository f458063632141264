// Package benchmarks times the table beside the live solver and two baselines.
//
// Every time includes making a game.Position from a [4][4]int. The method is described in
// docs/performance.md, and its machinery is in internal/timing.
package benchmarks

import (
	"math/rand/v2"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/timing"
)

// A Report is the result of [Compare].
type Report struct {
	Kernel  string   `json:"kernel"`  // the vector instructions in use, or "portable"
	OpenNs  float64  `json:"open_ns"` // to open the table and give the first answer
	Timings []Timing `json:"timings"` // from 1 pair to as many as the table covers
}

// A Timing gives the nanoseconds for one query with so many pairs. All but ColdLookupNs
// are warm, and are the median of five runs.
type Timing struct {
	Pairs        int     `json:"pairs"`
	EveryOrderNs float64 `json:"every_order_ns"`
	PlainDPNs    float64 `json:"plain_dp_ns"`
	LiveNs       float64 `json:"live_ns"`
	LookupNs     float64 `json:"lookup_ns"`
	BatchedNs    float64 `json:"batched_ns"`

	// ColdLookupNs is the first query after opening, which decodes a block.
	ColdLookupNs float64 `json:"cold_lookup_ns"`

	// How many times faster one method is than another.
	LiveVsPlainDP   float64 `json:"live_vs_plain_dp"`
	LookupVsPlainDP float64 `json:"lookup_vs_plain_dp"`
	LookupVsLive    float64 `json:"lookup_vs_live"`
	BatchedVsLive   float64 `json:"batched_vs_live"`

	// BreakEven is the number of single queries from which the table has taken less time
	// than the live solver, when both start cold: the table opens and decodes its blocks,
	// and the solver works out its distances. It is nil if the table never overtakes.
	BreakEven *int `json:"break_even"`
}

// Compare times each method on the table at path, and checks that their answers agree.
// It tells progress the share that is done, from 0 to 1, unless that is nil.
//
// Compare starts no process. To imitate a cold start, it returns free memory to the system
// and makes the live solver forget its distances, which slows the solver's other callers
// for a moment. "cardmatch bench" uses new processes, and reports more.
func Compare(path string, progress func(done float64)) (Report, error) {
	full, err := timing.Measure(timing.Options{
		Path: path, EveryOrder: timing.Baseline(EveryOrder), PlainDP: timing.Baseline(PlainDP),
		MinPairs: 1, MaxPairs: board.MaxPairs, Seed: rand.Uint64(), Progress: progress,
	})
	report := Report{Kernel: full.Kernel, OpenNs: full.OpenNs}
	for _, t := range full.Timings {
		report.Timings = append(report.Timings, Timing{
			t.Pairs, t.EveryOrderNs, t.PlainDPNs, t.LiveNs, t.LookupNs, t.BatchedNs, t.ColdLookupNs,
			t.LiveVsPlainDP, t.LookupVsPlainDP, t.LookupVsLive, t.BatchedVsLive, t.BreakEven,
		})
	}
	return report, err
}
