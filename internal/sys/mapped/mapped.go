// Package mapped allocates the large arrays of a table. On Linux each has a mapping of its own,
// outside the Go heap, for two reasons. It can have huge pages, without which nearly every
// read of a large layer misses the TLB. And its memory can be given back at once.
//
// Giving it back leaves the addresses valid, and reading zero, so readers need no lock. They are
// unmapped when the Handle is collected. So whoever uses an array must keep its Handle alive
// until after the last use, as with [runtime.KeepAlive].
package mapped

import "unsafe"

const hugePage = 2 << 20

// A Handle owns the mapping of an array. It is nil for an array in the Go heap.
type Handle struct{ mapping []byte }

// Make returns n zero values.
func Make[T ~uint8 | ~uint32](n int) ([]T, *Handle) {
	if size := n * int(unsafe.Sizeof(T(0))); size >= hugePage {
		if memory, h := allocate(size); h != nil {
			return unsafe.Slice((*T)(unsafe.Pointer(&memory[0])), n), h
		}
	}
	return make([]T, n), nil
}

// Release gives the array's memory back, if it is mapped. Nothing may write to it any more.
// Each value then reads either as it did, or as zero.
func (h *Handle) Release() {
	if h != nil {
		release(h.mapping)
	}
}
