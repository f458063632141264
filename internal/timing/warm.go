package timing

import (
	"fmt"
	"slices"
	"time"
)

const (
	runs    = 5
	runTime = 40 * time.Millisecond
	// runTicks lengthens the runs on a coarse clock, so that it errs by 5% at most.
	runTicks = 20
	// maxChunk is the most queries between two looks at the clock.
	maxChunk = 4096
	// tailQueries is how many queries are timed one at a time. The leadIn before them
	// brings the method's code back into the caches.
	tailQueries, leadIn = 10_000, 100
)

// A contestant is a method, and what is known of it so far.
type contestant struct {
	name   string
	method Method
	runs   []float64   // the time for one query, in each run
	each   [][]float64 // the time of each of the first queries, in each run
}

// A contest times methods on one set of queries, and checks their answers.
type contest struct {
	stopwatch
	queries   []Query
	want, got []int
	next      int   // where the next run starts, so that it meets positions that no cache holds
	err       error // the first wrong answer
}

// newContest has the reference answer every query, which also warms it up.
func newContest(w stopwatch, queries []Query, reference Method) *contest {
	// Filling got maps its pages now, and not in a timed run.
	c := &contest{stopwatch: w, queries: queries, want: make([]int, len(queries)), got: slices.Repeat([]int{-1}, len(queries))}
	reference(c.want, queries)
	return c
}

// run times m on as many queries as fill a run, going round the queries if need be.
func (c *contest) run(m *contestant) {
	first, done, long := c.next, 0, float64(max(runTime, runTicks*c.tick))
	c.time(func(elapsed func() float64) {
		var ns float64
		for chunk := 1; ns < long; chunk = min(2*chunk, maxChunk) {
			end := min(c.next+chunk, len(c.queries))
			m.method(c.got[c.next:end], c.queries[c.next:end])
			done += end - c.next
			c.next, ns = end%len(c.queries), elapsed()
		}
		m.runs = append(m.runs, ns/float64(done))
	})
	c.check(m, first, done)
}

// runEach times m on each of the first queries alone.
func (c *contest) runEach(m *contestant) {
	times := make([]float64, leadIn+tailQueries)
	c.time(func(func() float64) {
		for i := range times {
			start := c.now()
			m.method(c.got[i:i+1], c.queries[i:i+1])
			times[i] = c.nanoseconds(c.now() - start)
		}
	})
	m.each = append(m.each, times[leadIn:])
	c.check(m, 0, len(times))
}

// check compares n answers from first on with the table's, and clears them.
func (c *contest) check(m *contestant, first, n int) {
	for j := range min(n, len(c.queries)) {
		i := (first + j) % len(c.queries)
		if c.got[i] != c.want[i] && c.err == nil {
			c.err = fmt.Errorf("the answers differ on %v: the table gives %d, and %s %d", c.queries[i].Position(), c.want[i], m.name, c.got[i])
		}
		c.got[i] = -1
	}
}
