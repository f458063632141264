//go:build unix

package runner

import (
	"os/exec"
	"sync"
	"syscall"
)

// A family is a session, and so also a process group. It has no terminal: Ctrl+C goes to
// cardmatch alone, and a solution cannot read the keyboard.
type family struct{ leader int }

var (
	// starting is held for writing by whoever must see every family in living.
	starting sync.RWMutex
	living   sync.Map // from a leader's pid to its family
)

func startFamily(cmd *exec.Cmd) (*family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	adoptOrphans(cmd.SysProcAttr)
	starting.RLock()
	defer starting.RUnlock()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	f := &family{cmd.Process.Pid}
	living.Store(f.leader, f)
	return f, nil
}

func (f *family) kill() {
	// After release, the number may come to be somebody else's.
	if owner, _ := living.Load(f.leader); owner == f {
		_ = syscall.Kill(-f.leader, syscall.SIGKILL) // it fails only if none is left
	}
}

func (f *family) release() {
	f.kill()
	reap(-f.leader)
	living.CompareAndDelete(f.leader, f)
}

// reap waits for the children of cardmatch that match pid, as wait4 reads it.
func reap(pid int) {
	for {
		if _, err := syscall.Wait4(pid, nil, 0, nil); err != nil && err != syscall.EINTR {
			return
		}
	}
}

// A member is a line of the system's table of processes.
type member struct {
	pid, parent int
	group       int // its session, or its process group where sessions are not listed
	usage
}

func (f *family) usage() usage {
	table := processTable()
	children := map[int][]member{}
	var queue []member
	for _, m := range table {
		if m.group == f.leader {
			queue = append(queue, m)
		} else {
			children[m.parent] = append(children[m.parent], m)
		}
	}
	var total usage
	for i := 0; i < len(queue); i++ {
		m := queue[i]
		total = usage{total.cpu + m.cpu, max(total.memory, m.memory)}
		queue = append(queue, children[m.pid]...)
		delete(children, m.pid)
	}
	return total
}

func driverPipes(cmd *exec.Cmd) (pipes, error) {
	p, err := plainPipes()
	cmd.ExtraFiles = p.theirs
	cmd.Env = append(cmd.Env, "CARDMATCH_CASES=/dev/fd/3", "CARDMATCH_REPLIES=/dev/fd/4")
	return p, err
}
