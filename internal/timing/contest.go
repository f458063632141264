package timing

import (
	"fmt"
	"math"
	"runtime/debug"
	"time"

	"example.com/cardmatch/internal/engine/distance"
	"example.com/cardmatch/lookup"
)

const (
	rounds = 7
	// A warm run lasts runTime, or runTicks of a coarse clock, so that it errs by 5% at most.
	runTime, runTicks = 40 * time.Millisecond, 20
	// tailQueries are timed one at a time, once leadIn others have brought the code into the caches.
	tailQueries, leadIn = 10_000, 100
	// A cold start answers at least minCold queries, by which nearly all one-time work is
	// done. It goes on to maxCold if the live solver needs no more than coldTime for that.
	minCold, maxCold, coldTime = 20_000, 200_000, 300 * time.Millisecond
)

// A contestant is a method, and its times so far.
type contestant struct {
	name   string
	method Method      // nil if it cannot answer
	warm   []float64   // of one query, in each round
	alone  [][]float64 // of each of the tailQueries, in each round
}

// A contest times methods on one ring of queries.
type contest struct {
	everyOrder, plainDP, live, lookup, batched contestant

	now       func() time.Duration
	tick      time.Duration
	queries   []Query
	want, got []int
	next      int // where the next run starts

	cold           [][]Total     // of each round
	firstLookup    []float64     // after opening, in each round
	onClock, onCPU time.Duration // of all the runs
	err            error         // the first wrong answer
}

// run is the one timing loop. It has m answer queries, and returns the nanoseconds that had
// passed at each of the counts. It stops early at the first that is past the limit.
func (c *contest) run(m contestant, counts []int, limit time.Duration) []float64 {
	times, first, done := make([]float64, 0, len(counts)), c.next, 0
	used, start := cpuTime(), c.now()
	for elapsed := time.Duration(0); len(times) < len(counts) && elapsed < limit; {
		for count := counts[len(times)]; done < count; {
			end := min(c.next+count-done, len(c.queries))
			m.method(c.got[c.next:end], c.queries[c.next:end])
			done, c.next = done+end-c.next, end%len(c.queries)
		}
		elapsed = max(c.now()-start, c.tick)
		times = append(times, float64(elapsed))
	}
	c.onClock, c.onCPU = c.onClock+c.now()-start, c.onCPU+cpuTime()-used

	for n := range min(done, len(c.queries)) {
		i := (first + n) % len(c.queries)
		if c.got[i] != c.want[i] && c.err == nil {
			c.err = fmt.Errorf("the table and %s give different answers for %v", m.name, c.queries[i].Position())
		}
		c.got[i] = -1
	}
	return times
}

// runWarm gives each method one run, and then times single queries.
func (c *contest) runWarm() {
	counts := marks(1e9)
	for _, m := range []*contestant{&c.everyOrder, &c.plainDP, &c.live, &c.lookup, &c.batched} {
		timedEnough := len(m.warm) > 0 && m.warm[0] > float64(time.Second)
		if m.method != nil && !timedEnough {
			times := c.run(*m, counts, max(runTime, runTicks*c.tick))
			m.warm = append(m.warm, times[len(times)-1]/float64(counts[len(times)-1]))
		}
	}
	counts = make([]int, 1+tailQueries)
	for i := range counts {
		counts[i] = leadIn + i
	}
	for _, m := range []*contestant{&c.live, &c.lookup} {
		c.next = 0
		times := c.run(*m, counts, math.MaxInt64)
		for i := range tailQueries {
			times[i] = max(times[i+1]-times[i], float64(c.tick))
		}
		m.alone = append(m.alone, times[:tailQueries])
	}
}

// runCold starts the table cold, and then the live solver.
func (c *contest) runCold(path string, ask Question) error {
	counts := marks(int(min(max(float64(coldTime)/c.live.warm[0], minCold), maxCold)))
	chill()
	start := c.now()
	t, err := lookup.Open(path)
	if err != nil {
		return err
	}
	openNs := float64(c.now() - start)
	table := c.run(contestant{name: "a cold lookup", method: Lookup(ask, t)}, counts, math.MaxInt64)
	_ = t.Close() // it never fails
	chill()
	live := c.run(c.live, counts, math.MaxInt64)

	totals := make([]Total, len(counts))
	for i, count := range counts {
		totals[i] = Total{count, live[i], openNs + table[i]}
	}
	c.cold, c.firstLookup = append(c.cold, totals), append(c.firstLookup, table[0])
	return nil
}

func chill() {
	distance.Forget()
	debug.FreeOSMemory() // so that a start pays for its pages, and no collection is under way
}

// marks returns 1, 2, 3, 5, 7, 10, 20 and so on, up to limit: the counts of queries at
// which a run looks at the clock.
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
