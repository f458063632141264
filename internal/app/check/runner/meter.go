package runner

import (
	"fmt"
	"time"
)

const (
	pollTime  = 50 * time.Millisecond
	maxMemory = 2 << 30
)

// A meter holds one case to its limits. Most cases are over before its first reading, and
// so cost nothing to watch; the CPU time before that reading is not charged.
type meter struct {
	limit time.Duration
	start time.Time

	begun    bool
	readAt   time.Time
	cpuStart time.Duration
	busyAt   time.Time     // when the process was last seen at work
	busyCPU  time.Duration // its CPU time then
}

func newMeter(limit time.Duration) *meter {
	now := time.Now()
	return &meter{limit: limit, start: now, readAt: now, busyAt: now}
}

// wallLimit is long enough for a solution that gets only a fifth of a core.
func (m *meter) wallLimit() time.Duration { return 5*m.limit + 5*time.Second }

// check takes a reading, and returns the outcome if the case is over a limit.
func (m *meter) check(now usage) (Outcome, bool) {
	if !m.begun {
		m.begun, m.cpuStart, m.busyCPU = true, now.cpu, now.cpu
	}
	// A long gap means that cardmatch itself was stopped, as by Ctrl+Z, with the answer unread.
	if gap := time.Since(m.readAt); gap > time.Second {
		m.start = m.start.Add(gap - time.Second)
	}
	m.readAt = time.Now()
	// An idle JVM still takes a little.
	if now.cpu-m.busyCPU > 30*time.Millisecond {
		m.busyAt, m.busyCPU = time.Now(), now.cpu
	}
	switch {
	case now.memory > maxMemory:
		return Outcome{Ending: Crashed, Detail: fmt.Sprintf("it took more than %d GiB of memory", maxMemory>>30)}, true
	case now.cpu-m.cpuStart > m.limit:
		return Outcome{Ending: TimedOut, Detail: fmt.Sprintf("no answer after %v of CPU time", m.limit)}, true
	case time.Since(m.start) > m.wallLimit():
		return Outcome{Ending: TimedOut, Detail: fmt.Sprintf("no answer after %v by the clock, mostly spent asleep or waiting", m.wallLimit())}, true
	}
	return Outcome{}, false
}

// idle reports whether the process has done next to nothing for a second.
func (m *meter) idle() bool { return time.Since(m.busyAt) > time.Second }
