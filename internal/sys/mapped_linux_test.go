//go:build !race

package sys

import (
	"fmt"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"
)

// describe returns what the system says of the mapping that starts with values, or "".
func describe(t *testing.T, values []uint32) string {
	all, err := os.ReadFile("/proc/self/smaps")
	if err != nil {
		t.Skip(err)
	}
	start := strings.TrimPrefix(fmt.Sprintf("%p", values), "0x")
	return regexp.MustCompile(`(?ms)^` + start + `-.*?^VmFlags:.*?$`).FindString(string(all))
}

func filled(t *testing.T) ([]uint32, *Mapping) {
	if _, err := os.Stat("/sys/kernel/mm/transparent_hugepage"); err != nil {
		t.Skip("this system has no huge pages")
	}
	values, h := Map[uint32](hugePage)
	for i := range values {
		values[i] = 1
	}
	return values, h
}

func TestReleaseGivesTheMemoryBackAndLeavesZeroes(t *testing.T) {
	values, h := filled(t)
	resident := regexp.MustCompile(`\nRss: +(\d+)`)
	before := resident.FindStringSubmatch(describe(t, values))[1]
	h.Release()
	after := resident.FindStringSubmatch(describe(t, values))[1]
	if before != "8192" || after != "0" || slices.Contains(values, 1) {
		t.Errorf("%s kB were resident, and then %s", before, after)
	}
	runtime.KeepAlive(h)
}

func TestDroppedArraysAreUnmappedThoughNothingElseCollects(t *testing.T) {
	values, _ := filled(t)
	for tries := 0; describe(t, values) != ""; tries++ {
		if tries == 10 {
			t.Fatal("it is still mapped")
		}
		Map[byte](collectAfter + 1)
		time.Sleep(10 * time.Millisecond << tries)
	}
}

func TestHugePagesFollowGODEBUG(t *testing.T) {
	for settings, flag := range map[string]string{"": " hg", "disablethp=1": " nh", "disablethp=1,disablethp=0": " hg"} {
		t.Setenv("GODEBUG", settings)
		values, h := filled(t)
		if got := describe(t, values); !strings.Contains(got, flag) {
			t.Errorf("with %q the mapping lacks the flag%s:\n%s", settings, flag, got)
		}
		h.Release()
	}
}
