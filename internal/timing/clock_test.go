//go:build unix || windows

package timing

import (
	"testing"
	"time"
)

func TestASleepTakesTimeButNoProcessor(t *testing.T) {
	const sleep = 200 * time.Millisecond
	start, used := now(), cpuTime()
	time.Sleep(sleep)
	if elapsed, cpu := now()-start, cpuTime()-used; elapsed < sleep/2 || cpu > elapsed/2 {
		t.Errorf("a sleep of %v took %v, and %v of the processor", sleep, elapsed, cpu)
	}
}

func TestWorkUsesTheProcessor(t *testing.T) {
	for used, deadline := cpuTime(), time.Now().Add(time.Minute); cpuTime() <= used; {
		if time.Now().After(deadline) {
			t.Fatal("the processor time stands still")
		}
	}
}

func TestTheTickIsTheSmallestStep(t *testing.T) {
	var readings time.Duration
	got := tickOf(func() time.Duration {
		if readings++; readings == 12 {
			readings += 1000 // an interruption
		}
		return readings / 5 * time.Millisecond
	})
	if got != time.Millisecond {
		t.Errorf("got %v", got)
	}
}
