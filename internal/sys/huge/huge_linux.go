//go:build !purego

package huge

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

const supported = true

// advise asks for huge pages under zeroed memory, and reports whether the system took the
// advice. Memory that the heap has used before already has small pages; dropping them changes
// no byte, as they come back zero. An error costs speed and nothing else.
func advise(zeroes []byte) bool {
	if unix.Madvise(zeroes, unix.MADV_HUGEPAGE) != nil {
		return false
	}
	_ = unix.Madvise(zeroes, unix.MADV_DONTNEED)
	return true
}

// withdraw maps fresh memory over garbage, just as the runtime maps its heap. No call of
// madvise restores the default: MADV_NOHUGEPAGE would forbid what the system may allow.
func withdraw(garbage []byte) {
	_, _ = unix.MmapPtr(-1, 0, unsafe.Pointer(&garbage[0]), uintptr(len(garbage)),
		unix.PROT_READ|unix.PROT_WRITE, unix.MAP_ANON|unix.MAP_PRIVATE|unix.MAP_FIXED)
}
