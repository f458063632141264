package runner

import (
	"bytes"
	"os"
	"strconv"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// adoptOrphans makes cardmatch the parent of any orphan among its descendants, so that
// killOrphans can find a daemon, and has the kernel kill the child if cardmatch is killed.
func adoptOrphans(attributes *syscall.SysProcAttr) {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) // without it, groups are still killed
	attributes.Pdeathsig = syscall.SIGKILL
}

// killOrphans ends the adopted orphans: the children of cardmatch that are neither in its
// own session nor in a living group's. Each that dies hands its own children on.
func killOrphans() {
	starting.Lock()
	defer starting.Unlock()
	self := os.Getpid()
	session, err := unix.Getsid(0)
	for again := err == nil; again; {
		again = false
		for _, m := range processTable() {
			if _, alive := living.Load(m.group); m.parent != self || m.group == session || alive {
				continue
			}
			if syscall.Kill(m.pid, syscall.SIGKILL) == nil {
				reap(m.pid)
				again = true
			}
		}
	}
}

func processTable() []member {
	entries, _ := os.ReadDir("/proc") // without /proc, the wall limit still holds
	var table []member
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		stat, _ := os.ReadFile("/proc/" + entry.Name() + "/stat") // empty if it has just ended
		// The second field is the program's name in brackets, which may hold anything.
		fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
		if len(fields) < 22 {
			continue
		}
		field := func(number int) int { // numbered as in proc(5)
			n, _ := strconv.Atoi(fields[number-3])
			return n
		}
		ticks := field(14) + field(15) + field(16) + field(17)
		table = append(table, member{pid, field(4), field(6), usage{time.Duration(ticks) * tick, int64(field(24)) * int64(os.Getpagesize())}})
	}
	return table
}
