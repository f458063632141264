//go:build unix && !linux

package runner

import (
	"fmt"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// macOS cannot adopt orphans, so a process that leaves its group is out of reach.
func adoptOrphans(*syscall.SysProcAttr) {}
func killOrphans()                      {}

// processTable asks ps, since macOS tells another process's CPU time only to C code.
func processTable() []member {
	// Without ps, the wall limit still holds.
	listing, _ := exec.Command("/bin/ps", "-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid=", "-o", "rss=", "-o", "time=").Output()
	var table []member
	for line := range strings.Lines(string(listing)) {
		var m member
		var clock string // [hours:]minutes:seconds
		if _, err := fmt.Sscan(line, &m.pid, &m.parent, &m.group, &m.memory, &clock); err != nil {
			continue
		}
		m.memory <<= 10
		for digits := range strings.SplitSeq(clock, ":") {
			n, _ := strconv.ParseFloat(digits, 64)
			m.cpu = 60*m.cpu + time.Duration(n*float64(time.Second))
		}
		table = append(table, m)
	}
	return table
}
