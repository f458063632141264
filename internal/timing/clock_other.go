//go:build !unix && !windows

package timing

import "time"

var started = time.Now()

func now() time.Duration { return time.Since(started) }

// These systems do not tell the processor time, so all time counts as that.
func cpuTime() time.Duration { return now() }
