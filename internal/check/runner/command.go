package runner

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"sync/atomic"
	"time"

	"example.com/cardmatch/game"
)

// A Command is a [Program] that reads a [CaseLine] for each case on its standard input, and
// prints bare answers. How it reads is learnt as it runs.
type Command struct {
	argv     []string
	oneCase  atomic.Bool // whether it needs a process for each case
	prompt   atomic.Bool // whether it has answered while its input was open
	buffered atomic.Bool // whether it answers only when its input ends
}

// NewCommand returns the program that argv starts.
func NewCommand(argv []string) (*Command, error) {
	if _, err := exec.LookPath(argv[0]); err != nil {
		return nil, fmt.Errorf("cannot run %s: %w; give a program on the PATH, or its path, such as ./solver", argv[0], errors.Unwrap(err))
	}
	return &Command{argv: argv}, nil
}

// NewWorker returns a worker that keeps its process for as long as the command allows.
func (c *Command) NewWorker(limit time.Duration) Worker {
	return &commandWorker{command: c, limit: limit}
}

// Batches is true of a command that answers only when its input ends.
func (c *Command) Batches() bool { return c.buffered.Load() && !c.oneCase.Load() }

// Isolate gives each case a process of its own.
func (c *Command) Isolate() { c.oneCase.Store(true) }

// Overhear returns nothing, since what a command prints is its answer.
func (*Command) Overhear(context.Context, game.Position, time.Duration) (string, error) {
	return "", nil
}

// Call returns the command's line of input.
func (*Command) Call(position game.Position) string { return CaseLine(position) }

// Notes tells of batches, or of a process for each case.
func (c *Command) Notes() []string {
	switch {
	case c.oneCase.Load():
		return []string{"Each case got its own process: the program stops after one line, or carries state between lines."}
	case c.buffered.Load():
		return []string{"Cases went in batches: the program holds its answers until its input ends."}
	}
	return nil
}

// Close ends the processes that have left their group.
func (*Command) Close() error {
	killOrphans()
	return nil
}

func (c *Command) open() (*session, error) {
	cmd := exec.Command(c.argv[0], c.argv[1:]...)
	cmd.Env = append(cmd.Environ(), "PYTHONUNBUFFERED=1")
	return openSession(cmd, commandPipes, &excerpt{})
}

func commandPipes(cmd *exec.Cmd) (pipes, error) {
	p, err := plainPipes()
	if err == nil {
		cmd.Stdin, cmd.Stdout = p.theirs[0], p.theirs[1]
	}
	return p, err
}

type commandWorker struct {
	keeper
	command *Command
	limit   time.Duration
}

func (w *commandWorker) Ask(ctx context.Context, positions []game.Position) (outcomes []Outcome, err error) {
	last := w.command.oneCase.Load() || w.command.buffered.Load() // whether the process gets no cases after these
	if last {
		w.Close()
	}
	if w.session == nil {
		if w.session, err = w.command.open(); err != nil {
			return nil, err
		}
	}
	s := w.session
	var lines strings.Builder
	for _, position := range positions {
		fmt.Fprintln(&lines, CaseLine(position))
	}
	s.send(lines.String(), last)

	var total time.Duration
	for range positions {
		outcome, err := w.await(ctx)
		if err != nil {
			w.Close()
			return nil, err
		}
		outcome.Reused = s.cases > 0 || len(positions) > 1
		outcomes, total = append(outcomes, outcome), total+outcome.Time
		s.cases++
		if outcome.Ending != Answered {
			last = true
			break
		}
	}
	n, cpu := time.Duration(len(outcomes)), outcomes[0].CPU
	last = last || s.inputEnded
	if outcomes[0].Ending == Answered {
		cpu, outcomes[0].WarmUp = s.charge(total), s.cases == 1 && !last
	}
	for i := range outcomes {
		outcomes[i].Time, outcomes[i].CPU = total/n, cpu/n
	}
	if last {
		w.Close()
	}
	return outcomes, nil
}

// await returns the outcome of the next case.
func (w *commandWorker) await(ctx context.Context) (Outcome, error) {
	c, s, m := w.command, w.session, newMeter(w.limit)
	line, outcome, err := s.await(ctx, m, func() {
		if !c.prompt.Load() && !s.inputEnded {
			// It may be waiting for the end of its input, or holding its output until then.
			c.buffered.Store(true)
			s.send("", true)
			*m = *newMeter(w.limit)
		}
	})
	if line == "" {
		return outcome, err
	}
	if !s.inputEnded {
		c.prompt.Store(true)
	}
	outcome.Answer = newAnswer(line)
	return outcome, nil
}
