package timing

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"
	"time"
)

// A machine is a clock that moves only when it is told to.
type machine struct {
	time, cpu float64 // in nanoseconds
	tick      time.Duration
	slowness  func() float64 // the time on the clock for each unit of processor time
	liveNs    float64
	lookupNs  float64
	c         *contest
	delays    []float64 // added to the next starts of the table
}

func newMachine(tick time.Duration) *machine {
	m := &machine{tick: tick, slowness: func() float64 { return 1 }, liveNs: 1600, lookupNs: 100}
	m.c = newContest(stopwatch{
		now:  func() time.Duration { return time.Duration(m.time).Truncate(tick) },
		cpu:  func() time.Duration { return time.Duration(m.cpu) },
		tick: tick,
	}, manyQueries, m.method(0))
	return m
}

var manyQueries = dealt(1, 2, maxCold)

// method takes ns for a query, and answers with the cursor's row.
func (m *machine) method(ns float64) Method {
	return func(answers []int, queries []Query) {
		for i := range queries {
			answers[i] = int(queries[i].Row)
		}
		m.time += ns * float64(len(queries)) * m.slowness()
		m.cpu += ns * float64(len(queries))
	}
}

// Before their first answers, the table takes 40 ms and the live solver 34 ms.
const tableStart, liveStart = 40e6, 34e6

func (m *machine) startCold(path string, queries []Query) (ColdStart, error) {
	start, fixed, each := ColdStart{}, liveStart, m.liveNs
	if path != "" {
		start.OpenNs, fixed, each = tableStart, tableStart, m.lookupNs
		if len(m.delays) > 0 {
			fixed, m.delays = fixed+m.delays[0], m.delays[1:]
		}
	}
	for _, n := range marks(len(queries)) {
		start.TotalsNs = append(start.TotalsNs, fixed+each*float64(n))
	}
	return start, nil
}

func (m *machine) compare(t *testing.T, load workload) Timing {
	t.Helper()
	o := Options{Path: "table", EveryOrder: m.method(3e9), PlainDP: m.method(8e5), NewProcess: m.startCold}
	timing, err := o.compare(m.c, load, m.method(m.liveNs), m.method(m.lookupNs), m.method(50))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := json.Marshal(timing); err != nil { // as it does on +Inf and NaN
		t.Fatal(err)
	}
	return timing
}

func TestEachFigureIsWhatItsMethodTakes(t *testing.T) {
	m := newMachine(1)
	got := m.compare(t, workload{pairs: 2})
	figures := []float64{got.EveryOrderNs, got.PlainDPNs, got.LiveNs, got.LookupNs, got.BatchedNs, got.ColdLookupNs,
		got.LiveVsPlainDP, got.LookupVsPlainDP, got.LookupVsLive, got.BatchedVsLive, got.LiveTail.P99Ns, got.LookupTail.WorstNs, got.CPUShare}
	if want := []float64{3e9, 8e5, 1600, 100, 50, 100, 500, 8000, 16, 32, 1600, 100, 1}; !slices.Equal(figures, want) {
		t.Errorf("got %v, want %v", figures, want)
	}
	if m.time > 6e9 {
		t.Errorf("the runs took %v; a query of 3 s needs only one", time.Duration(m.time))
	}
}

func TestTheBreakEvenChargesBothForTheirStart(t *testing.T) {
	got := newMachine(1).compare(t, workload{})
	const want = (tableStart - liveStart) / (1600 - 100)
	if got.BreakEven == nil || *got.BreakEven != want || *got.BreakEvenLow != want || *got.BreakEvenHigh != want {
		t.Errorf("got %+v, want a break-even of %v", got, want)
	}
	for _, n := range []int{1, 4000, 5000, 3_000_000} {
		if total, want := got.ColdTotal(n), (Total{n, liveStart + 1600*float64(n), tableStart + 100*float64(n)}); total != want {
			t.Errorf("got %v, want %v", total, want)
		}
	}
}

func TestSlowStartsShowInTheRangeAndNotInTheBreakEven(t *testing.T) {
	m := newMachine(1)
	m.delays = []float64{30e6, 54e6, 0, 30e6, 30e6}
	got := m.compare(t, workload{mixed: true})
	if *got.BreakEven != 4000 || *got.BreakEvenHigh != 40_000 || got.Cold[0].TableNs != tableStart+100 {
		t.Errorf("got %+v", got)
	}
}

func TestABusySpellShowsInTheSpreadAndNotInTheFigures(t *testing.T) {
	// The spell is long enough to spoil every run of a method, if they did not alternate.
	for _, from := range []float64{5e7, 1.5e8, 3e8, 4.5e8} {
		m := newMachine(1)
		m.slowness = func() float64 {
			if from < m.time && m.time < from+2.5e8 {
				return 20
			}
			return 1
		}
		got := m.compare(t, workload{mixed: true})
		if got.LiveNs != 1600 || got.LookupNs != 100 || got.LookupTail.WorstNs != 100 || got.BreakEven == nil || *got.BreakEven != 4000 {
			t.Errorf("busy from %v: got %+v", from, got)
		}
		s := got.Spread
		if max(s.Live.HighNs/1600, s.Lookup.HighNs/100, s.Batched.HighNs/50) < 1.5 || got.CPUShare > 0.85 {
			t.Errorf("busy from %v: no sign of it in %+v and a share of %v", from, s, got.CPUShare)
		}
	}
}

func TestABusyMachineHasALowShareOfTheProcessor(t *testing.T) {
	m := newMachine(1)
	m.slowness = func() float64 { return 4 }
	if got := m.compare(t, workload{}); got.CPUShare != 0.25 || got.LookupVsLive != 16 {
		t.Errorf("got %+v", got)
	}
}

func TestACoarseClockGivesNoZero(t *testing.T) {
	const tick = 15625 * time.Microsecond
	got := newMachine(tick).compare(t, workload{})
	for want, ns := range map[float64]float64{8e5: got.PlainDPNs, 1600: got.LiveNs, 100: got.LookupNs, 50: got.BatchedNs} {
		if math.Abs(ns/want-1) > 0.05 {
			t.Errorf("got %v, want %v to within 5%%", ns, want)
		}
	}
	if oneTick := float64(tick); got.LookupTail != (Tail{oneTick, oneTick}) || got.ColdLookupNs != oneTick {
		t.Errorf("got %v and %v, want one tick", got.LookupTail, got.ColdLookupNs)
	}
}

func TestTheTickIsTheSmallestStep(t *testing.T) {
	var readings time.Duration
	now := func() time.Duration {
		if readings++; readings == 12 {
			readings += 1000 // an interruption
		}
		return readings / 5 * time.Millisecond
	}
	if got := newStopwatch(now, now).tick; got != time.Millisecond {
		t.Errorf("got %v", got)
	}
}

func TestASlowerLookupNeverBreaksEven(t *testing.T) {
	m := newMachine(1)
	m.liveNs = 90
	if got := m.compare(t, workload{}); got.BreakEven != nil || got.BreakEvenLow != nil {
		t.Errorf("got %+v", got)
	}
}

func TestTheBreakEvenIsTheLastCrossing(t *testing.T) {
	for want, totals := range map[float64][]Total{
		1:   {{1, 9, 5}, {100, 90, 50}},
		150: {{1, 1, 5}, {10, 20, 10}, {100, 30, 40}, {200, 60, 50}, {300, 90, 60}},
		110: {{1, 1, 5}, {100, 30, 50}}, // past the totals, the table gains 2 a query
	} {
		if got := breakEven(totals, 3, 1); got != want {
			t.Errorf("%v: got %v, want %v", totals, got, want)
		}
	}
}

func TestABreakEvenKeepsTwoDigits(t *testing.T) {
	for queries, want := range map[float64]int{1: 1, 7.6: 8, 99: 99, 4449: 4400, 99_700: 100_000, 1e9: 1e9} {
		if got := roundCount(queries); got == nil || *got != want {
			t.Errorf("%v: got %v, want %d", queries, got, want)
		}
	}
}

func TestTheTailHasSlowPositionsAndNoInterruptions(t *testing.T) {
	var times []float64
	for i := range 1000 {
		times = append(times, float64(i*7%1000+1))
	}
	interrupted := slices.Clone(times)
	interrupted[5] = 1e6
	if got, want := tailOf([][]float64{times, interrupted, times}), (Tail{990, 1000}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAWrongOrMissingAnswerIsAnError(t *testing.T) {
	m := newMachine(1)
	right := m.method(100)
	for name, wrong := range map[string]Method{
		"a lookup 9": func(answers []int, queries []Query) {
			right(answers, queries)
			answers[len(answers)-1] = 9
		},
		"a lookup -1": func(_ []int, queries []Query) { right(make([]int, len(queries)), queries) },
	} {
		m.c.err = nil
		_, err := new(Options).compare(m.c, workload{mixed: true}, right, wrong, right)
		if err == nil || !strings.Contains(err.Error(), name) {
			t.Errorf("got %v, want %q", err, name)
		}
	}
}
