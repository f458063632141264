package sys

import (
	"errors"
	"math"
	"sync/atomic"
	"testing"
)

func TestEachTaskRunsOnce(t *testing.T) {
	var runs [100]atomic.Int32
	err := Parallel(t.Context(), 7, 10, len(runs), func(_, i int) error { runs[i].Add(1); return nil })
	for i := range runs {
		if n := runs[i].Load(); err != nil || (n == 1) != (i >= 10) {
			t.Fatalf("task %d ran %d times; %v", i, n, err)
		}
	}
}

func TestTheFirstErrorStopsEndlessWork(t *testing.T) {
	broken := errors.New("broken")
	err := Parallel(t.Context(), 4, 0, math.MaxInt, func(_, i int) error {
		if i == 1000 {
			return broken
		}
		return nil
	})
	if !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}
