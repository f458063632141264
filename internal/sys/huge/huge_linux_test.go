//go:build (amd64 || arm64) && !purego

package huge

import (
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"
	"unsafe"
)

// advised reports whether the system has the advice to use huge pages at an address.
func advised(t *testing.T, address uintptr) bool {
	mappings, err := os.ReadFile("/proc/self/smaps")
	if err != nil {
		t.Skip(err)
	}
	within := false
	for line := range strings.Lines(string(mappings)) {
		var from, to uintptr
		if _, err := fmt.Sscanf(line, "%x-%x ", &from, &to); err == nil {
			within = from <= address && address < to
		} else if within && strings.HasPrefix(line, "VmFlags:") {
			if strings.Contains(line, " nh") {
				t.Errorf("huge pages are forbidden: %s", line)
			}
			return strings.Contains(line, " hg")
		}
	}
	t.Fatalf("%#x is not mapped", address)
	return false
}

func TestTheAdviceLastsJustWhileAnyElementIsInReach(t *testing.T) {
	if _, err := os.Stat("/sys/kernel/mm/transparent_hugepage"); err != nil {
		t.Skip("the system has no huge pages")
	}
	element := &Make[uint64](3 * pageSize / 8)[pageSize/8]
	address := uintptr(unsafe.Pointer(element))
	*element = 7
	for range 3 {
		runtime.GC()
	}
	if !advised(t, address) || *element != 7 {
		t.Fatal("the array lost its advice or its values")
	}
	for deadline := time.Now().Add(time.Minute); advised(t, address); runtime.GC() {
		if time.Now().After(deadline) {
			t.Fatal("the advice outlives the array")
		}
	}
}
