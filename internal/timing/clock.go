package timing

import (
	"math"
	"time"
)

// Each system has two clocks. now returns the time since some fixed moment, from the finest
// clock that it has. cpuTime returns the processor time that all threads of this process have used.

// tickOf returns the smallest of ten steps of a clock such as now.
func tickOf(now func() time.Duration) time.Duration {
	tick := time.Duration(math.MaxInt64)
	for steps, last := 0, now(); steps < 10; {
		if t := now(); t != last {
			tick, last = min(tick, t-last), t
			steps++
		}
	}
	return tick
}
