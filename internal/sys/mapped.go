package sys

import "unsafe"

// This file allocates the large arrays of a table. On Linux each has a mapping of its own,
// outside the Go heap, for two reasons. It can have huge pages, without which nearly every
// read of a large layer misses the TLB. And its memory can be given back at once. A build with the
// race detector keeps them in the heap, as it sees no other memory.
//
// Giving it back leaves the addresses valid, and reading zero, so readers need no lock. They are
// unmapped when the Mapping is collected. So whoever uses an array must keep its Mapping alive
// until after the last use, as with [runtime.KeepAlive].

const hugePage = 2 << 20

// A Mapping owns the mapping of an array. It is nil for an array in the Go heap.
type Mapping struct{ mapping []byte }

// Map returns n zero values.
func Map[T ~uint8 | ~uint32](n int) ([]T, *Mapping) {
	if size := n * int(unsafe.Sizeof(T(0))); size >= hugePage {
		if memory, h := allocate(size); h != nil {
			return unsafe.Slice((*T)(unsafe.Pointer(&memory[0])), n), h
		}
	}
	return make([]T, n), nil
}

// Release gives the array's memory back, if it is mapped. Nothing may write to it any more.
// Each value then reads either as it did, or as zero.
func (h *Mapping) Release() {
	if h != nil {
		release(h.mapping)
	}
}
