//go:build !purego

package huge

import "syscall"

const supported = true

// advise asks for huge pages under zeroed memory. Memory that the heap has used before
// already has small pages; dropping them changes no byte, as they come back zero.
// Both calls are only advice, so an error costs speed and nothing else.
func advise(zeroes []byte) {
	if syscall.Madvise(zeroes, syscall.MADV_HUGEPAGE) == nil {
		_ = syscall.Madvise(zeroes, syscall.MADV_DONTNEED)
	}
}
