package runner

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"
)

// Each operating system provides a process group, which holds a process and all that it starts:
//
//	func startGroup(cmd *exec.Cmd) (*group, error)
//	func (g *group) usage() usage
//	func (g *group) kill()    // at any time, and any number of times
//	func (g *group) release() // once, after the first process has been waited for
//	func killOrphans()          // ends those that left their group, where any can
//
// and the pipes of a driver, which finds their names in its environment:
//
//	func driverPipes(cmd *exec.Cmd) (pipes, error)

// usage is what a group has taken so far.
type usage struct {
	cpu    time.Duration
	memory int64 // of its largest process, in bytes
}

// drainTime is how long to wait for a pipe to end once its writer has. Only a process
// that left its group can hold it open.
const drainTime = 2 * time.Second

// A process is a running program, in a group of its own.
type process struct {
	*group
	cmd     *exec.Cmd
	ended   chan struct{} // closed when the first process has ended, and the rest are killed
	stderr  *os.File
	drained chan struct{}
}

// start runs cmd, and copies its standard error to messages, which may be cmd.Stdout too.
func start(cmd *exec.Cmd, messages io.Writer) (*process, error) {
	// With a pipe of its own making, cmd.Wait would also wait for cmd's children.
	stderr, theirs, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer theirs.Close()
	cmd.Stderr = theirs
	if cmd.Stdout == messages {
		cmd.Stdout = theirs
	}
	g, err := startGroup(cmd)
	if err != nil {
		stderr.Close()
		return nil, fmt.Errorf("cannot run %s: %w", cmd.Args[0], err)
	}
	p := &process{group: g, cmd: cmd, ended: make(chan struct{}), stderr: stderr, drained: make(chan struct{})}
	go func() {
		defer close(p.drained)
		_, _ = io.Copy(messages, stderr) // it fails only when stop gives up on it
	}()
	go func() {
		defer close(p.ended)
		_ = cmd.Wait() // cmd.ProcessState tells the same
		g.release()
	}()
	return p, nil
}

// stop kills the group, and returns once its messages are in.
func (p *process) stop() {
	p.kill()
	<-p.ended
	select {
	case <-p.drained:
	case <-time.After(drainTime):
	}
	p.stderr.Close()
}

// cpu returns the CPU time of the group so far, also once it has ended.
func (p *process) cpu() time.Duration {
	if cpu := p.usage().cpu; cpu > 0 {
		return cpu
	}
	select {
	case <-p.ended:
		return p.cmd.ProcessState.UserTime() + p.cmd.ProcessState.SystemTime()
	default:
		return 0
	}
}

// pipes carry cases to a process, and its replies back.
type pipes struct {
	cases   io.WriteCloser
	replies io.ReadCloser
	theirs  []*os.File // the ends that the process inherits: cases, then replies
}

func plainPipes() (pipes, error) {
	theirCases, cases, err := os.Pipe()
	if err != nil {
		return pipes{}, err
	}
	replies, theirReplies, err := os.Pipe()
	if err != nil {
		theirCases.Close()
		cases.Close()
		return pipes{}, err
	}
	return pipes{cases, replies, []*os.File{theirCases, theirReplies}}, nil
}

func (p pipes) close() {
	p.cases.Close()
	p.replies.Close()
}
