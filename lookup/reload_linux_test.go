package lookup_test

import (
	"os"
	"regexp"
	"runtime"
	"runtime/debug"
	"strconv"
	"testing"

	"example.com/cardmatch/lookup"
)

// BenchmarkReload reports how much the memory of the process has grown with a whole table open,
// at the most, and with it closed. Neither may wait for finalizers, so it blocks them.
func BenchmarkReload(b *testing.B) {
	resident := func() float64 {
		kB := regexp.MustCompile(`VmRSS:\s+(\d+)`).FindSubmatch(must(os.ReadFile("/proc/self/status")))[1]
		return must(strconv.ParseFloat(string(kB), 64)) * 1024 / 1e6
	}
	path, done := generate(b, 0), make(chan struct{})
	defer close(done)
	runtime.SetFinalizer(new([64]byte), func(*[64]byte) { <-done })
	debug.FreeOSMemory()
	before, peak := resident(), 0.0
	for b.Loop() {
		tb := must(lookup.Open(path, lookup.Preload()))
		peak = max(peak, resident())
		must(0, tb.Close())
	}
	b.ReportMetric(peak-before, "MB-open")
	b.ReportMetric(resident()-before, "MB-closed")
}
