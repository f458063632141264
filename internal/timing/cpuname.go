//go:build !darwin

package timing

import (
	"cmp"
	"os"
	"regexp"
	"strings"
)

// cpuName returns the name that Linux or Windows gives. Arm has only numbers, and a
// virtual machine may give one name to several generations, so the numbers come too.
func cpuName() string {
	info, _ := os.ReadFile("/proc/cpuinfo")
	var parts []string
	for _, key := range []string{"model name", "cpu family", "model", "CPU implementer", "CPU part"} {
		if found := regexp.MustCompile(`(?m)^` + key + `\s*: (.+)`).FindSubmatch(info); found != nil {
			parts = append(parts, strings.TrimPrefix(key+" "+string(found[1]), "model name "))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), os.Getenv("PROCESSOR_IDENTIFIER"), "unknown processor")
}
