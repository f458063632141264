package huge

import (
	"os"
	"runtime/debug"
)

// CollectSooner has the process collect garbage sooner, unless GOGC is set, until restore is
// called. It is for a command whose heap is mostly large arrays, and not for a library. The
// arrays cost the collector nothing to scan, so garbage need not grow to their size.
func CollectSooner() (restore func()) {
	if os.Getenv("GOGC") != "" {
		return func() {}
	}
	before := debug.SetGCPercent(10)
	return func() { debug.SetGCPercent(before) }
}
