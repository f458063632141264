package huge

import (
	"runtime"
	"slices"
	"testing"
)

func TestMakeIsLikeMakeEvenOnUsedMemory(t *testing.T) {
	for _, n := range []int{0, 5, pageSize / 8, pageSize/2 + 3, pageSize/2 + 3, pageSize/2 + 3, pageSize/2 + 3} {
		_ = slices.Repeat([]uint64{7}, 4*n) // garbage for Make to meet
		runtime.GC()
		before := slices.Repeat([]uint64{7}, 100_000)
		got := Make[uint64](n)
		if !slices.Equal(got, make([]uint64, n)) || slices.Min(before) != 7 {
			t.Fatalf("Make(%d) is not %d zeroes of its own", n, n)
		}
		for i := range got {
			got[i] = 1
		}
		runtime.GC() // this one runs the finalizer,
		runtime.GC() // and this one frees the memory
	}
}
