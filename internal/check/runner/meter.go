package runner

import (
	"fmt"
	"time"
)

const (
	pollTime  = 50 * time.Millisecond
	maxMemory = 2 << 30
	// tick is the unit of times in Linux's /proc, on every architecture that Go has. Other
	// systems count CPU time about as coarsely.
	tick = 10 * time.Millisecond
)

// A meter holds one case to its limits. Most cases are over before its first reading, and
// so cost nothing to watch; the CPU time before that reading is not charged.
type meter struct {
	limit time.Duration
	start time.Time

	begun    bool
	readAt   time.Time
	waited   time.Duration // by the clock, less the time for which cardmatch was stopped
	cpuStart time.Duration // the first reading
	cpu      time.Duration // since the first reading
	busyAt   time.Duration // waited, when the process was last seen at work
	busyCPU  time.Duration // cpu at that time
}

func newMeter(limit time.Duration) *meter {
	now := time.Now()
	return &meter{limit: limit, start: now, readAt: now}
}

// check takes a reading, and returns an outcome if the case is over a limit.
func (m *meter) check(now usage) *Outcome {
	if !m.begun {
		m.begun, m.cpuStart = true, now.cpu
	}
	// A long gap means that cardmatch itself was stopped, as by Ctrl+Z.
	m.waited += min(time.Since(m.readAt), 5*pollTime)
	m.readAt, m.cpu = time.Now(), max(m.cpu, now.cpu-m.cpuStart)
	if m.cpu-m.busyCPU > 3*tick { // an idle JVM still takes a little
		m.busyAt, m.busyCPU = m.waited, m.cpu
	}
	wallLimit := 5*m.limit + 5*time.Second
	switch {
	case now.memory > maxMemory:
		return &Outcome{Ending: Crashed, Detail: fmt.Sprintf("it took more than %d GiB of memory", maxMemory>>30)}
	case m.cpu > m.limit:
		return new(outOfCPU(m.limit))
	case m.waited > wallLimit && m.idle(): // one that still works is only short of a core
		return &Outcome{Ending: TimedOut, CPU: m.cpu, Detail: fmt.Sprintf("no answer after %v by the clock, in which it used %v of CPU time",
			m.waited.Round(time.Second), m.cpu.Round(tick))}
	}
	return nil
}

func outOfCPU(limit time.Duration) Outcome {
	return Outcome{Ending: TimedOut, CPU: limit, Detail: fmt.Sprintf("no answer after %v of CPU time", limit)}
}

// idle reports whether the process has done next to nothing for a second.
func (m *meter) idle() bool { return m.waited-m.busyAt > time.Second }
