//go:build unix

package timing

import (
	"syscall"
	"time"
)

var started = time.Now()

func now() time.Duration { return time.Since(started) }

func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // only a bad argument fails
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
