//go:build !unix && !windows

package clock

import "time"

var start = time.Now()

func now() time.Duration { return time.Since(start) }

// These systems do not tell the processor time, so all time counts as that.
func cpu() time.Duration { return now() }
