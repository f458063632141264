//go:build !race

package sys

import (
	"os"
	"runtime"
	"strings"
	"sync/atomic"
	"syscall"
	"unsafe"
)

// The collector does not see mappings, so dropped ones would pile up in a program that makes
// little other garbage. It is asked to run whenever collectAfter more bytes have been mapped.
const collectAfter = 128 << 20

var sinceCollection atomic.Int64

// allocate maps so many zero bytes, from the start of a huge page on. If it cannot, the Mapping is nil.
func allocate(size int) ([]byte, *Mapping) {
	mapping, err := syscall.Mmap(-1, 0, size+hugePage, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_ANON|syscall.MAP_PRIVATE)
	if err != nil {
		return nil, nil
	}
	h := &Mapping{mapping}
	runtime.AddCleanup(h, func(mapping []byte) { _ = syscall.Munmap(mapping) }, mapping)
	if sinceCollection.Add(int64(size)) > collectAfter {
		sinceCollection.Store(0)
		go runtime.GC()
	}
	memory := mapping[-uintptr(unsafe.Pointer(&mapping[0]))%hugePage:][:size]
	advice := syscall.MADV_HUGEPAGE
	if hugePagesDisabled() {
		advice = syscall.MADV_NOHUGEPAGE
	}
	_ = syscall.Madvise(memory, advice) // an error costs only speed
	return memory, h
}

// hugePagesDisabled reports whether GODEBUG has disablethp=1. The last setting counts.
func hugePagesDisabled() bool {
	settings := "," + os.Getenv("GODEBUG")
	return strings.LastIndex(settings, ",disablethp=1") > strings.LastIndex(settings, ",disablethp=0")
}

// release fails only on memory that the program has locked, which then stays until it is unmapped.
func release(mapping []byte) { _ = syscall.Madvise(mapping, syscall.MADV_DONTNEED) }
