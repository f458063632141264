// Package huge allocates arrays that are read at random, in huge pages where the system
// has them. With 4 KB pages, nearly every read of a large layer misses the TLB.
package huge

import "unsafe"

const pageSize = 2 << 20

// Make returns n zero values. It is ordinary garbage-collected memory.
func Make[T ~uint8 | ~uint64](n int) []T {
	size := int(unsafe.Sizeof(T(0)))
	if !supported || n*size < pageSize {
		return make([]T, n)
	}
	all := make([]T, n+pageSize/size)
	skip := int(-uintptr(unsafe.Pointer(&all[0]))%pageSize) / size
	aligned := all[skip : skip+n : skip+n]
	advise(unsafe.Slice((*byte)(unsafe.Pointer(&aligned[0])), n*size/pageSize*pageSize))
	return aligned
}
