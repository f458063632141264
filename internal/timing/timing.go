// Package timing compares the table with the live solver and two baselines. Package
// benchmarks is its public face, and "cardmatch bench" prints its report.
//
// One loop times any method on any question, and checks every answer against the table's.
// In each of seven rounds every method has a warm run, so that a busy moment cannot fall on
// one alone. The runs move on through half a million positions, so that the caches do not
// flatter.
//
// Both the table and the live solver start slowly: one opens a file and decodes blocks,
// and the other works out cursor distances. So each round also starts both cold, and the
// break-even is where their total times cross. A cold start is made within the process:
// the distances are forgotten, free memory goes back to the system, and the table is
// opened anew. That leaves out only what both pay alike: starting a process, and the index.
package timing

import (
	"cmp"
	"fmt"
	"runtime"
	"slices"
	"time"

	"example.com/cardmatch/internal/phrase"
	"example.com/cardmatch/internal/sys"
	"example.com/cardmatch/lookup"
	"example.com/cardmatch/table"
)

// Options says what [Measure] times.
type Options struct {
	Path                string // of the table
	Ask                 Question
	EveryOrder, PlainDP Method

	// Given holds the positions to time, at least one. If it is nil, random ones are dealt,
	// for each number of pairs from MinPairs to MaxPairs that the table covers.
	Given              *Sample
	MinPairs, MaxPairs int
	Seed               uint64

	// Progress is told the share that is done, from 0 to 1, unless it is nil.
	Progress func(done float64)
}

// Measure times each method, and checks that their answers agree.
func Measure(o Options) (Report, error) {
	info, err := table.Describe(o.Path) // refuses a damaged block, for which a lookup would answer live
	if err != nil {
		return Report{}, err
	}
	loads, err := o.workloads(info.MaxPairs)
	if err != nil {
		return Report{}, err
	}
	warm, err := lookup.Open(o.Path)
	if err != nil {
		return Report{}, err
	}
	defer warm.Close()

	tick := tickOf(now)
	r := Report{Ask: o.Ask, Kernel: sys.Kernel(), Seed: o.Seed, TickNs: float64(tick), Machine: Machine{
		Go: runtime.Version(), OS: runtime.GOOS, Arch: runtime.GOARCH,
		CPU: cpuName(), Cores: runtime.GOMAXPROCS(0), Digest: info.Digest,
	}}
	var firstAnswers []float64
	for i, load := range loads {
		t, err := o.compare(warm, load, tick)
		if err != nil {
			return Report{}, err
		}
		firstAnswers = append(firstAnswers, t.Cold[0].TableNs)
		if !load.mixed {
			r.Timings = append(r.Timings, t)
		}
		if o.Given != nil {
			r.Whole = &t // the last workload has all the positions
		}
		if o.Progress != nil {
			o.Progress(float64(i+1) / float64(len(loads)))
		}
	}
	r.OpenNs, r.Advice, r.Warnings = percentile(firstAnswers, 50), r.advice(), r.warnings()
	return r, nil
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
		return nil, fmt.Errorf("%s covers boards of up to %s, not of %d; ask for fewer pairs, or time a larger table", o.Path, phrase.Count(covered, "pair"), needed)
	}
	return loads, nil
}

// compare times the methods that can answer on one workload.
func (o *Options) compare(warm *lookup.Table, load workload, tick time.Duration) (Timing, error) {
	c := contest{
		live: contestant{name: "the live solver", method: Live(o.Ask)}, lookup: contestant{name: "a lookup", method: Lookup(o.Ask, warm)},
		now: now, tick: tick, queries: load.queries(o.Seed), want: make([]int, queryCount),
		got: slices.Repeat([]int{-1}, queryCount), // which maps its pages now, and not in a timed run
	}
	if o.Ask == Value {
		c.batched = contestant{name: "a batched lookup", method: Batched(warm)}
	}
	// With mixed sizes, a baseline's time would depend on the few boards that its run met.
	if o.Ask == Value && !load.mixed && !slices.ContainsFunc(c.queries, func(q Query) bool { return q.faceUp }) {
		c.everyOrder, c.plainDP = contestant{name: "trying every order", method: o.EveryOrder}, contestant{name: "the plain DP", method: o.PlainDP}
	}
	c.lookup.method(c.want, c.queries) // which also warms the table
	runtime.GC()
	c.run(c.live, marks(minCold), runTime) // warms it

	for range rounds {
		c.runWarm()
		if err := cmp.Or(c.runCold(o.Path, o.Ask), c.err); err != nil {
			return Timing{}, err
		}
	}
	return c.figures(load), nil
}
