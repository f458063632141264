package runner

import (
	"testing"
	"time"
)

func TestMeterChargesOnlyTheCaseItself(t *testing.T) {
	m := newMeter(time.Minute)
	for _, reading := range []struct {
		usage
		want Ending // Answered while it may go on
	}{
		{usage{cpu: time.Hour}, Answered},
		{usage{cpu: time.Hour + time.Minute, memory: maxMemory}, Answered},
		{usage{cpu: time.Hour + 2*time.Minute}, TimedOut},
		{usage{cpu: time.Hour, memory: maxMemory + 1}, Crashed},
	} {
		if got, over := m.check(reading.usage); got.Ending != reading.want || over != (reading.want != Answered) {
			t.Errorf("%+v: got %+v, %v", reading.usage, got, over)
		}
	}
}

func TestTimeWhileSuspendedIsNotCharged(t *testing.T) {
	m := newMeter(time.Minute)
	m.start, m.readAt = m.start.Add(-time.Hour), m.readAt.Add(-time.Hour)
	if got, over := m.check(usage{}); over {
		t.Errorf("got %+v", got)
	}
}
