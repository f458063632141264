//go:build unix

package clock

import (
	"syscall"
	"time"
)

var start = time.Now()

func now() time.Duration { return time.Since(start) }

func cpu() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // only a bad argument fails
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
