// Package clock reads the times that a measurement needs.
package clock

import (
	"math"
	"time"
)

// Now returns the time since some fixed moment, from the finest clock that the system has.
func Now() time.Duration { return now() }

// Tick returns the smallest of ten steps of a clock such as [Now].
func Tick(now func() time.Duration) time.Duration {
	tick := time.Duration(math.MaxInt64)
	for steps, last := 0, now(); steps < 10; {
		if t := now(); t != last {
			tick, last = min(tick, t-last), t
			steps++
		}
	}
	return tick
}

// CPU returns the processor time that all the threads of this process have used.
func CPU() time.Duration { return cpu() }
