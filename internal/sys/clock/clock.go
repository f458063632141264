// Package clock reads the two times that a measurement needs.
package clock

import "time"

// Now returns the time since some fixed moment, from the finest clock that the system has.
func Now() time.Duration { return now() }

// CPU returns the processor time that all the threads of this process have used.
func CPU() time.Duration { return cpu() }
