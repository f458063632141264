//go:build unix || windows

package clock

import (
	"testing"
	"time"
)

func TestASleepTakesTimeButNoProcessor(t *testing.T) {
	const sleep = 200 * time.Millisecond
	start, used := Now(), CPU()
	time.Sleep(sleep)
	if elapsed, cpu := Now()-start, CPU()-used; elapsed < sleep/2 || cpu > elapsed/2 {
		t.Errorf("a sleep of %v took %v, and %v of the processor", sleep, elapsed, cpu)
	}
}

func TestWorkUsesTheProcessor(t *testing.T) {
	for used, deadline := CPU(), time.Now().Add(time.Minute); CPU() <= used; {
		if time.Now().After(deadline) {
			t.Fatal("the processor time stands still")
		}
	}
}

func TestTheTickIsTheSmallestStep(t *testing.T) {
	var readings time.Duration
	got := Tick(func() time.Duration {
		if readings++; readings == 12 {
			readings += 1000 // an interruption
		}
		return readings / 5 * time.Millisecond
	})
	if got != time.Millisecond {
		t.Errorf("got %v", got)
	}
}
