package timing

import (
	"runtime/debug"
	"slices"
	"time"

	"example.com/cardmatch/internal/engine/distance"
	"example.com/cardmatch/lookup"
)

// A cold start answers at least minCold queries, by which both methods have done nearly
// all of their one-time work. It goes on to maxCold if the live solver needs no more than
// coldTime for that.
const (
	minCold, maxCold = 20_000, 200_000
	coldTime         = 300 * time.Millisecond
)

// A ColdStart is the course of one method from its very first query.
type ColdStart struct {
	OpenNs   float64   // to open the table
	TotalsNs []float64 // from the start until each of the marks
	Usage    usage
}

// StartCold opens the table at path and answers the queries one at a time. With no path,
// the live solver answers. It is a cold start if the process has asked neither before.
func StartCold(path string, queries []Query) (start ColdStart, err error) {
	w := systemStopwatch()
	answers, counts := slices.Repeat([]int{-1}, len(queries)), marks(len(queries))
	debug.FreeOSMemory() // so that the table pays for its pages, and no collection is under way
	w.time(func(elapsed func() float64) {
		method, done := Live, 0
		if path != "" {
			var table *lookup.Table
			if table, err = lookup.Open(path); err != nil {
				return
			}
			defer table.Close()
			method, start.OpenNs = Lookup(table), elapsed()
		}
		for _, n := range counts {
			method(answers[done:n], queries[done:n])
			start.TotalsNs, done = append(start.TotalsNs, elapsed()), n
		}
	})
	start.Usage = w.usage
	return start, err
}

// coldHere is as near to a cold start as a running program gets.
func coldHere(path string, queries []Query) (ColdStart, error) {
	distance.Forget()
	return StartCold(path, queries)
}

// marks returns 1, 2, 3, 5, 7, 10, 20 and so on, up to limit: the counts of queries at
// which a cold start looks at the clock.
func marks(limit int) (counts []int) {
	for power := 1; ; power *= 10 {
		for _, digit := range []int{1, 2, 3, 5, 7} {
			if digit*power > limit {
				return counts
			}
			counts = append(counts, digit*power)
		}
	}
}

// coldQueries returns how many queries a cold start answers.
func coldQueries(liveNs float64) int {
	return slices.Max(marks(int(min(max(float64(coldTime)/liveNs, minCold), maxCold))))
}

// totals sets a cold start of each method side by side.
func totals(live, table ColdStart) []Total {
	both := make([]Total, len(live.TotalsNs))
	for i, queries := range marks(maxCold)[:len(both)] {
		both[i] = Total{queries, live.TotalsNs[i], table.TotalsNs[i]}
	}
	return both
}
