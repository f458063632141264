// Package timing compares the table with the live solver and two baselines. Package
// benchmarks is its public face, and "cardmatch bench" uses it directly.
//
// Every method is timed alike: in five runs of one length, which alternate with the other
// methods' runs, so that a busy moment cannot fall on one method alone. A figure is the
// median run. The runs move on through half a million positions, so that the caches do
// not flatter, and every answer is checked against the table's.
//
// Both the table and the live solver start slowly: one opens a file and decodes blocks,
// and the other works out cursor distances. So both are also started cold five times, and
// the break-even is where their total times cross. Here the fastest start of each counts.
// A virtual machine can take ten times as long to hand out memory that it has not used
// lately, and it does so most just after this program has taken what was at hand.
package timing

import (
	"fmt"
	"runtime"
	"slices"
	"time"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/english"
	"example.com/cardmatch/internal/sys/cpu"
	"example.com/cardmatch/lookup"
)

// Options says what [Measure] times.
type Options struct {
	Path                string // of the table
	EveryOrder, PlainDP Method

	// Given holds the positions to time, at least one. If it is nil, random ones are dealt,
	// for each number of pairs from MinPairs to MaxPairs that the table covers.
	Given              *Sample
	MinPairs, MaxPairs int
	Seed               uint64

	// NewProcess runs [StartCold] in a process of its own. If it is nil, cold starts are
	// imitated in this one.
	NewProcess func(path string, queries []Query) (ColdStart, error)

	// Progress is told the share that is done, from 0 to 1, unless it is nil.
	Progress func(done float64)
}

// Measure times each method, and checks that their answers agree.
func Measure(o Options) (Report, error) {
	table, err := lookup.Open(o.Path)
	if err != nil {
		return Report{}, err
	}
	defer table.Close()
	loads, err := o.workloads(table.MaxPairs())
	if err != nil {
		return Report{}, err
	}

	w := systemStopwatch()
	report := Report{Kernel: cpu.Kernel(), Seed: o.Seed, NewProcesses: o.NewProcess != nil, TickNs: float64(w.tick)}
	if o.NewProcess == nil {
		o.NewProcess = coldHere
	}
	for i, load := range loads {
		c := newContest(w, load.queries(o.Seed), Lookup(table))
		if damage := table.Stats().Damage; damage != nil {
			return Report{}, damage
		}
		runtime.GC() // now, and not in a timed run
		t, err := o.compare(c, load, Live, Lookup(table), Batched(table))
		if err != nil {
			return Report{}, err
		}
		if !load.mixed {
			report.Timings = append(report.Timings, t)
		}
		if o.Given != nil {
			report.Whole = &t // the last workload has all the positions
		}
		if o.Progress != nil {
			o.Progress(float64(i+1) / float64(len(loads)))
		}
	}
	report.OpenNs = medianOf(report.Timings, func(t Timing) float64 { return t.Cold[0].TableNs })
	return report, nil
}

// workloads lists what there is to time, and refuses more pairs than are covered.
func (o *Options) workloads(covered int) (loads []workload, err error) {
	needed := o.MinPairs
	if o.Given != nil {
		loads = o.Given.workloads()
		needed = loads[len(loads)-1].pairs
	} else {
		for pairs := o.MinPairs; pairs <= min(o.MaxPairs, covered); pairs++ {
			loads = append(loads, workload{pairs: pairs})
		}
	}
	if needed > covered {
		return nil, fmt.Errorf("%s covers boards of up to %s, not of %d; ask for fewer pairs, or time a larger table", o.Path, english.Count(covered, "pair"), needed)
	}
	return loads, nil
}

// compare times the methods on one workload.
func (o *Options) compare(c *contest, load workload, liveMethod, lookupMethod, batchedMethod Method) (Timing, error) {
	everyOrder, plainDP := &contestant{name: "trying every order", method: o.EveryOrder}, &contestant{name: "the plain DP", method: o.PlainDP}
	live, single := &contestant{name: "the live solver", method: liveMethod}, &contestant{name: "a lookup", method: lookupMethod}
	batched := &contestant{name: "a batched lookup", method: batchedMethod}
	var baselines []*contestant
	if !load.mixed && !slices.ContainsFunc(load.given, hasFaceUp) {
		baselines = []*contestant{everyOrder, plainDP}
	}

	live.method(make([]int, minCold), c.queries[:minCold]) // warms it up
	for run := range runs {
		for _, m := range baselines {
			if run == 0 || m.runs[0] < float64(time.Second) { // once is enough for a query of seconds
				c.run(m)
			}
		}
		c.run(live)
		c.runEach(live)
		c.run(single)
		c.runEach(single)
		c.run(batched)
	}
	if c.err != nil {
		return Timing{}, c.err
	}

	t := Timing{Pairs: load.pairs, Positions: load.count, LiveTail: tailOf(live.each), LookupTail: tailOf(single.each)}
	t.EveryOrderNs, t.Spread.EveryOrder = summarize(everyOrder.runs)
	t.PlainDPNs, t.Spread.PlainDP = summarize(plainDP.runs)
	t.LiveNs, t.Spread.Live = summarize(live.runs)
	t.LookupNs, t.Spread.Lookup = summarize(single.runs)
	t.BatchedNs, t.Spread.Batched = summarize(batched.runs)
	t.LiveVsPlainDP, t.LookupVsPlainDP = t.PlainDPNs/t.LiveNs, t.PlainDPNs/t.LookupNs
	t.LookupVsLive, t.BatchedVsLive = t.LiveNs/t.LookupNs, t.LiveNs/t.BatchedNs
	err := o.compareCold(c, &t, live.runs, single.runs)
	t.CPUShare = float64(c.CPU) / float64(c.Clock)
	return t, err
}

// compareCold fills in the cold figures of t. It takes the warm rates of each run.
func (o *Options) compareCold(c *contest, t *Timing, liveNs, lookupNs []float64) error {
	queries := c.queries[:coldQueries(t.LiveNs)]
	var breakEvens, firstLookups []float64
	for run := range runs {
		live, err := o.NewProcess("", queries)
		if err != nil {
			return err
		}
		table, err := o.NewProcess(o.Path, queries)
		if err != nil {
			return err
		}
		c.add(live.Usage)
		c.add(table.Usage)
		course := totals(live, table)
		breakEvens = append(breakEvens, breakEven(course, liveNs[run], lookupNs[run]))
		firstLookups = append(firstLookups, max(table.TotalsNs[0]-table.OpenNs, float64(c.tick)))
		for i, best := range t.Cold {
			course[i].LiveNs, course[i].TableNs = min(course[i].LiveNs, best.LiveNs), min(course[i].TableNs, best.TableNs)
		}
		t.Cold = course
	}
	t.ColdLookupNs = slices.Min(firstLookups)
	breakEvens = append(breakEvens, breakEven(t.Cold, t.LiveNs, t.LookupNs))
	t.BreakEven = roundCount(breakEvens[runs])
	t.BreakEvenLow, t.BreakEvenHigh = roundCount(slices.Min(breakEvens)), roundCount(slices.Max(breakEvens))
	return nil
}

func hasFaceUp(p game.Position) bool {
	_, _, up := p.FaceUp()
	return up
}
