// Package huge allocates arrays that are read at random, in huge pages where the system
// has them. With 4 KB pages, nearly every read of a large layer misses the TLB.
//
// The arrays are part of the Go heap, so whoever still reads one keeps it alive, and needs no
// lock. The system's advice to use huge pages stays with an address, though, and would bloat
// whatever the program put there next. So a finalizer withdraws it. That runs when nothing can
// read the array any more, and unlike a cleanup, before the heap can use the memory again.
package huge

import "unsafe"

const pageSize = 2 << 20

// Make returns n zero values. It is ordinary garbage-collected memory.
func Make[T ~uint8 | ~uint64](n int) []T {
	size := n * int(unsafe.Sizeof(T(0)))
	if size < pageSize {
		return make([]T, n)
	}
	return unsafe.Slice((*T)(unsafe.Pointer(&allocate(size)[0])), n)
}
