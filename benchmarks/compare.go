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

// A Report is the result of [Compare], and what "cardmatch bench --json" prints. Its main
// fields are:
//
//	Advice  string   // one sentence that says what to use
//	Kernel  string   // the vector instructions in use, or "portable"
//	OpenNs  float64  // to open the table and give the first answer
//	Timings []Timing // from 1 pair to as many as the table covers
type Report = timing.Report

// A Timing gives the nanoseconds for one value with so many pairs. Its main fields are:
//
//	Pairs int
//
//	// Warm, as the median of seven runs.
//	EveryOrderNs, PlainDPNs, LiveNs, LookupNs, BatchedNs float64
//
//	// The first query after opening, which decodes a block.
//	ColdLookupNs float64
//
//	// How many times faster one method is than another.
//	LiveVsPlainDP, LookupVsPlainDP, LookupVsLive, BatchedVsLive float64
//
//	// The number of single queries from which the table has taken less time than the live
//	// solver, when both start cold, and its range. Nil unless a lookup is clearly faster.
//	BreakEven, BreakEvenLow, BreakEvenHigh *int
type Timing = timing.Timing

// Compare times each method on the table at path, and checks that their answers agree.
// It tells progress the share that is done, from 0 to 1, unless that is nil.
//
// Compare starts no process. For a cold start, it returns free memory to the system and
// makes the live solver forget its distances, which slows the solver's other callers for
// a moment.
func Compare(path string, progress func(done float64)) (Report, error) {
	return timing.Measure(timing.Options{
		Path: path, Ask: timing.Value, EveryOrder: timing.Baseline(EveryOrder), PlainDP: timing.Baseline(PlainDP),
		MinPairs: 1, MaxPairs: board.MaxPairs, Seed: uint64(rand.Uint32()), Progress: progress,
	})
}
