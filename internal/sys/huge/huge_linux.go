//go:build (amd64 || arm64) && !purego

package huge

import (
	"runtime"
	"strings"
	"syscall"
	"unsafe"
)

// allocate returns so many zero bytes, from the start of a huge page on.
func allocate(size int) []byte {
	first := uncleared(size + pageSize)
	skip, whole := -uintptr(unsafe.Pointer(first))%pageSize, size/pageSize*pageSize
	aligned := func(first *byte) []byte { return unsafe.Slice((*byte)(unsafe.Add(unsafe.Pointer(first), skip)), size) }

	memory := aligned(first)
	clear(memory[whole:])
	// Memory that the heap has used before has small pages, and advice would not replace them.
	renew(memory[:whole])
	if syscall.Madvise(memory[:whole], syscall.MADV_HUGEPAGE) == nil { // an error costs only speed
		runtime.SetFinalizer(first, func(first *byte) { renew(aligned(first)[:whole]) })
	}
	return memory
}

// uncleared returns the first of size bytes of the heap, which may hold anything. make would
// clear them one small page at a time, which makes opening a table a second time four times
// as slow. A Builder is the one thing in the standard library that does not.
func uncleared(size int) *byte {
	var b strings.Builder
	b.Grow(size)
	b.WriteByte(0)
	return unsafe.StringData(b.String())
}

// renew leaves memory zero and free of advice, by mapping it afresh as the runtime maps its
// heap. No advice undoes another: MADV_NOHUGEPAGE would forbid what the system may allow.
func renew(memory []byte) {
	const access, kind = syscall.PROT_READ | syscall.PROT_WRITE, syscall.MAP_ANON | syscall.MAP_PRIVATE | syscall.MAP_FIXED
	// Not unix.MmapPtr: the race detector takes the pointer that it returns for a forged one.
	_, _, errno := syscall.Syscall6(syscall.SYS_MMAP, uintptr(unsafe.Pointer(&memory[0])), uintptr(len(memory)), access, kind, ^uintptr(0), 0)
	if errno != 0 {
		clear(memory)
	}
}
