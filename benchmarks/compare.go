// Package benchmarks times the table beside the live solver and two baselines.
//
// Every figure starts from the raw grid. Lookups run over half a million random
// positions, 75 MB of them, so that the caches do not flatter.
package benchmarks

import (
	"cmp"
	"fmt"
	"math"
	"runtime"
	"slices"
	"time"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/sys/cpu"
	"example.com/cardmatch/internal/testaid/deal"
	"example.com/cardmatch/lookup"
	"example.com/cardmatch/solver"
)

// A Report is the result of [Compare].
type Report struct {
	Kernel  string   `json:"kernel"`
	OpenNs  float64  `json:"open_ns"` // to open the table and give the first answer
	Timings []Timing `json:"timings"` // from 1 pair to as many as the table covers
}

// A Timing gives the nanoseconds for one query with so many pairs. All but ColdLookupNs
// are warm.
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

	// BreakEven is the number of single queries from which the table beats the live
	// solver, with opening and first decoding counted. It is nil if it never does.
	BreakEven *int `json:"break_even"`
}

const (
	positionCount = 1 << 19
	batchSize     = 256
	runs          = 3
	// runTime is how long a run of a slow method goes on.
	runTime = 25 * time.Millisecond
)

// Compare times each method on the table at path, and checks that their answers agree.
// It tells progress the share that is done, from 0 to 1, unless that is nil.
func Compare(path string, progress func(done float64)) (Report, error) {
	return compare(path, positionCount, progress)
}

func compare(path string, positions int, progress func(done float64)) (Report, error) {
	report := Report{Kernel: cpu.Kernel(), OpenNs: math.Inf(1), Timings: []Timing{}}
	for pairs := 1; pairs <= board.MaxPairs; pairs++ {
		hands := deal.Many(uint64(time.Now().UnixNano()), pairs, positions)
		runtime.GC() // not in the middle of a timing
		start := time.Now()
		table, err := lookup.Open(path)
		if err != nil {
			return Report{}, err
		}
		m := measurement{table: table, hands: hands, open: time.Since(start)}
		timing, err := m.take(pairs)
		if err := cmp.Or(table.Stats().Damage, err, table.Close()); err != nil {
			return Report{}, err
		}
		if timing == nil {
			break
		}
		report.OpenNs = min(report.OpenNs, float64(m.open)+timing.ColdLookupNs)
		report.Timings = append(report.Timings, *timing)
		if progress != nil {
			progress(float64(pairs) / board.MaxPairs)
		}
	}
	return report, nil
}

// A measurement is the work for one number of pairs, on a table that was just opened.
type measurement struct {
	table *lookup.Table
	open  time.Duration
	hands []deal.Raw
	want  []int // the table's answers
	err   error // the first disagreement
}

// take returns nil if the table does not cover the positions.
func (m *measurement) take(pairs int) (*Timing, error) {
	start := time.Now()
	if !m.table.Covers(m.hands[0].Position()) {
		return nil, nil
	}
	t := &Timing{Pairs: pairs, ColdLookupNs: float64(time.Since(start))}
	cold := m.coldRun(m.open + time.Since(start))

	t.LookupNs = m.time("a lookup", len(m.hands), single(func(r *deal.Raw) int { return m.table.MinKeys(r.Position()) }))
	t.BatchedNs = m.time("a batched lookup", len(m.hands), batched(m.table))
	t.LiveNs = m.timeSlow("the live solver", func(r *deal.Raw) int { return solver.MinKeys(r.Position()) })
	t.PlainDPNs = m.timeSlow("the plain DP", func(r *deal.Raw) int { return PlainDP(r.Grid, r.Row, r.Col) })
	t.EveryOrderNs = m.timeSlow("trying every order", func(r *deal.Raw) int { return EveryOrder(r.Grid, r.Row, r.Col) })

	t.LiveVsPlainDP, t.LookupVsPlainDP = t.PlainDPNs/t.LiveNs, t.PlainDPNs/t.LookupNs
	t.LookupVsLive, t.BatchedVsLive = t.LiveNs/t.LookupNs, t.LiveNs/t.BatchedNs
	t.BreakEven = breakEven(cold, t.LiveNs, t.LookupNs)
	return t, m.err
}

// coldRun answers every position for the first time. It returns the time spent after each
// batchSize of them, counting from spent.
func (m *measurement) coldRun(spent time.Duration) (elapsed []time.Duration) {
	m.want = slices.Repeat([]int{-1}, len(m.hands)) // written, so that its pages are there
	start := time.Now().Add(-spent)
	for i := range m.hands {
		m.want[i] = m.table.MinKeys(m.hands[i].Position())
		if (i+1)%batchSize == 0 {
			elapsed = append(elapsed, time.Since(start))
		}
	}
	return elapsed
}

// breakEven finds where the cold run falls behind the live solver for the last time.
// Past the end of the run, every block is decoded, and lookups go on at the warm rate.
func breakEven(cold []time.Duration, liveNs, lookupNs float64) *int {
	if liveNs <= lookupNs {
		return nil
	}
	behind := func(batches int) float64 { return float64(cold[batches-1]) - liveNs*float64(batches*batchSize) }
	batches := len(cold)
	if lag := behind(batches); lag > 0 {
		return new(batches*batchSize + int(min(lag/(liveNs-lookupNs), 1<<30)))
	}
	for batches > 1 && behind(batches-1) <= 0 {
		batches--
	}
	return new(batches * batchSize)
}

// A method sets the answer to each position.
type method func(answers []int, hands []deal.Raw)

func single(answer func(*deal.Raw) int) method {
	return func(answers []int, hands []deal.Raw) {
		for i := range hands {
			answers[i] = answer(&hands[i])
		}
	}
}

func batched(table *lookup.Table) method {
	return func(answers []int, hands []deal.Raw) {
		var positions [batchSize]game.Position
		answers = answers[:0]
		for batch := range slices.Chunk(hands, batchSize) {
			for i := range batch {
				positions[i] = batch[i].Position()
			}
			answers = table.AppendMinKeys(answers, positions[:len(batch)])
		}
	}
}

// run returns the time that a method takes on the first n positions, and checks it.
func (m *measurement) run(name string, n int, answer method) time.Duration {
	got := slices.Repeat([]int{-1}, n)
	start := time.Now()
	answer(got, m.hands[:n])
	elapsed := time.Since(start)
	for i := range got {
		if got[i] != m.want[i] && m.err == nil {
			m.err = fmt.Errorf("the answers differ on %v: the table gives %d, and %s %d", m.hands[i].Position(), m.want[i], name, got[i])
		}
	}
	return elapsed
}

// time returns the nanoseconds for each of n positions, in the best of a few runs.
func (m *measurement) time(name string, n int, answer method) float64 {
	best := time.Duration(math.MaxInt64)
	for range runs {
		best = min(best, m.run(name, n, answer))
	}
	return float64(best) / float64(n)
}

// timeSlow is time, on as many positions as fill runTime. Finding that number warms the
// method up. One that takes far longer for one position runs just once.
func (m *measurement) timeSlow(name string, answer func(*deal.Raw) int) float64 {
	for n := 1; ; n = min(2*n, len(m.hands)) {
		elapsed := m.run(name, n, single(answer))
		if n == 1 && elapsed > 20*runTime {
			return float64(elapsed)
		}
		if elapsed > runTime || n == len(m.hands) {
			return m.time(name, n, single(answer))
		}
	}
}
