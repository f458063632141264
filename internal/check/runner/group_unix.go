//go:build unix

package runner

import (
	"os/exec"
	"sync"
	"syscall"
)

// A group is a process group with a session of its own, and so with no terminal: Ctrl+C
// goes to cardmatch alone, and a solution cannot read the keyboard.
type group struct{ leader int }

var (
	// starting is held for writing by whoever must see every group in living.
	starting sync.RWMutex
	living   sync.Map // from a leader's pid to its group
)

func startGroup(cmd *exec.Cmd) (*group, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	adoptOrphans(cmd.SysProcAttr)
	starting.RLock()
	defer starting.RUnlock()
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	g := &group{cmd.Process.Pid}
	living.Store(g.leader, g)
	return g, nil
}

func (g *group) kill() {
	// After release, the number may come to be somebody else's.
	if owner, _ := living.Load(g.leader); owner == g {
		_ = syscall.Kill(-g.leader, syscall.SIGKILL) // it fails only if none is left
	}
}

func (g *group) release() {
	g.kill()
	reap(-g.leader)
	living.CompareAndDelete(g.leader, g)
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

func (g *group) usage() usage {
	table := processTable()
	children := map[int][]member{}
	var queue []member
	for _, m := range table {
		if m.group == g.leader {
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
