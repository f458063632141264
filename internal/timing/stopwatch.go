package timing

import (
	"math"
	"time"

	"example.com/cardmatch/internal/sys/clock"
)

// A stopwatch times work, and adds up how much of that time the work had a processor.
type stopwatch struct {
	now, cpu func() time.Duration
	tick     time.Duration // the smallest step of now
	usage
}

// A usage is the time that some work took on the clock, and on a processor.
type usage struct{ Clock, CPU time.Duration }

func (u *usage) add(more usage) { u.Clock, u.CPU = u.Clock+more.Clock, u.CPU+more.CPU }

func systemStopwatch() stopwatch { return newStopwatch(clock.Now, clock.CPU) }

func newStopwatch(now, cpu func() time.Duration) stopwatch {
	w := stopwatch{now: now, cpu: cpu, tick: math.MaxInt64}
	for steps, last := 0, now(); steps < 10; {
		if t := now(); t != last {
			w.tick, last = min(w.tick, t-last), t
			steps++
		}
	}
	return w
}

// time runs work, which may call elapsed for the nanoseconds since it began.
func (w *stopwatch) time(work func(elapsed func() float64)) {
	used, start := w.cpu(), w.now()
	work(func() float64 { return w.nanoseconds(w.now() - start) })
	w.add(usage{w.now() - start, w.cpu() - used})
}

// nanoseconds counts a time too short for the clock as one tick, so that none is zero.
func (w *stopwatch) nanoseconds(d time.Duration) float64 { return float64(max(d, w.tick)) }
