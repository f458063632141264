package runner

import (
	"strings"
	"testing"
	"time"
)

func TestMeterChargesOnlyTheCaseItself(t *testing.T) {
	for _, reading := range []struct {
		usage
		want Ending // Answered while it may go on
	}{
		{usage{cpu: time.Hour + time.Minute, memory: maxMemory}, Answered},
		{usage{cpu: time.Hour + 2*time.Minute}, TimedOut},
		{usage{cpu: time.Hour, memory: maxMemory + 1}, Crashed},
	} {
		m := newMeter(time.Minute)
		m.check(usage{cpu: time.Hour})
		if got := m.check(reading.usage); (got == nil) != (reading.want == Answered) || got != nil && got.Ending != reading.want {
			t.Errorf("%+v: got %+v", reading.usage, got)
		}
	}
}

func TestTimeWhileSuspendedIsNotCharged(t *testing.T) {
	m := newMeter(time.Minute)
	m.readAt = m.readAt.Add(-time.Hour)
	if got := m.check(usage{}); got != nil || m.idle() {
		t.Errorf("got %+v, idle %v", got, m.idle())
	}
}

func TestOnlyAnIdleProcessIsStoppedByTheClock(t *testing.T) {
	m := newMeter(time.Second)
	m.check(usage{})
	m.waited = time.Minute
	if got := m.check(usage{cpu: 300 * time.Millisecond}); got != nil {
		t.Fatalf("a process that is short of a core: %+v", got)
	}
	m.waited += 2 * time.Second
	if got := m.check(usage{cpu: 310 * time.Millisecond}); got == nil || !strings.HasSuffix(got.Detail, "by the clock, in which it used 310ms of CPU time") {
		t.Errorf("an idle process: %+v", got)
	}
}
