package runner

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
)

const (
	maxLine    = 4096
	stderrKept = 6 // lines
)

// loadTime is the least CPU time that a file has to load. Tests shorten it.
var loadTime = 10 * time.Second

// A session is one process of a program, and the conversation with it.
type session struct {
	*process
	program  *Program
	pipes    pipes
	messages excerpt
	lines    chan string // the replies; closed at their end
	closed   chan struct{}
	close    func()

	once       bool // whether a driver can take only one case
	inputEnded bool
	cases      int           // how many it has been through
	charged    time.Duration // the CPU time put down to those cases and to start-up
	watched    time.Duration // the CPU time that the meter saw the last case take
}

// open starts a process, and waits for a driver to load the solution. If it is to be
// overheard, what it prints joins its messages.
func (p *Program) open(ctx context.Context, limit time.Duration, overhear bool) (*session, error) {
	s := &session{program: p, lines: make(chan string), closed: make(chan struct{})}
	s.messages.head = p.causeFirst && !overhear
	cmd, connect := p.command(p.argv), driverPipes
	if p.language == nil {
		connect = commandPipes
	}
	if overhear {
		cmd.Stdout, cmd.Env = &s.messages, append(cmd.Env, "CARDMATCH_OVERHEAR=1")
	}
	var err error
	if s.pipes, err = connect(cmd); err != nil {
		return nil, err
	}
	s.process, err = start(cmd, &s.messages)
	for _, end := range s.pipes.theirs {
		end.Close()
	}
	if err != nil {
		s.pipes.close()
		return nil, err
	}
	s.close = sync.OnceFunc(func() {
		close(s.closed)
		s.stop()
		s.pipes.close()
	})
	go s.read()
	if p.language == nil {
		return s, nil
	}
	ready, err := s.await(ctx, max(limit, loadTime))
	if err != nil || ready.Ending != Answered {
		s.close()
		return nil, cmp.Or[error](err, &LoadError{ready})
	}
	if s.once = ready.Answer == "once"; !s.once {
		s.charged = s.cpu()
	}
	return s, nil
}

// read passes on the lines that are not blank. It reads no further than they are taken,
// and cuts long ones, so a flood of output takes no memory.
func (s *session) read() {
	defer close(s.lines)
	replies := bufio.NewReaderSize(s.pipes.replies, maxLine)
	for {
		data, err := replies.ReadSlice('\n')
		if line := strings.TrimSpace(string(data)); line != "" {
			select {
			case s.lines <- line:
			case <-s.closed:
				return
			}
		}
		if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return
		}
	}
}

// send does not wait, since a program may never read. One that has gone is found by await.
func (s *session) send(lines string, last bool) {
	s.inputEnded = last
	go func() {
		_, _ = io.WriteString(s.pipes.cases, lines)
		if last {
			s.pipes.cases.Close()
		}
	}()
}

// await returns the outcome of the next case, or of loading. Its CPU time is negative unless
// a driver has told it.
//
// An answer may wait in the pipe while cardmatch is stopped or kept from running. So the
// process has not failed until cardmatch has itself been listening for a while, which a
// timer cannot tell.
func (s *session) await(ctx context.Context, limit time.Duration) (Outcome, error) {
	m := newMeter(limit)
	poll := time.NewTicker(pollTime)
	defer poll.Stop()
	cpu := time.Duration(-1)
	var overLimit *Outcome
	lines, ended, pollsLeft := s.lines, s.ended, int(drainTime/pollTime)
	for (lines != nil || ended != nil) && pollsLeft > 0 {
		select {
		case <-ctx.Done():
			return Outcome{}, ctx.Err()
		case <-ended:
			ended = nil
		case line, ok := <-lines:
			kind, text, _ := strings.Cut(line, " ")
			switch {
			case !ok:
				lines = nil
			case kind == "cpu" && s.program.language != nil:
				cpu, _ = time.ParseDuration(text + "us") // the driver's own line
			case cpu > limit:
				return outOfCPU(limit), nil
			default:
				outcome, err := s.parse(line)
				outcome.Time, outcome.CPU, s.watched = time.Since(m.start), cpu, m.cpu
				return outcome, err
			}
		case <-poll.C:
			switch {
			case ended == nil:
				pollsLeft--
			case overLimit != nil:
				return *overLimit, nil
			default:
				overLimit = m.check(s.usage())
				if m.idle() && s.program.language == nil && !s.program.prompt.Load() && !s.inputEnded {
					// It may be waiting for the end of its input, or holding its output until then.
					s.program.buffered.Store(true)
					s.send("", true)
					m = newMeter(limit)
				}
			}
		}
	}
	return s.describeExit(), nil
}

// charge returns the CPU time of the cases just answered, which took wall by the clock,
// as far as it can be told from outside. The system counts in ticks and is slow to ask,
// so for less than a tick the clock stands in.
func (s *session) charge(wall time.Duration) time.Duration {
	if wall < tick {
		s.charged += wall
		return wall
	}
	before := s.charged
	s.charged = s.cpu()
	return max(s.charged-before, s.watched)
}

func (s *session) parse(line string) (Outcome, error) {
	p := s.program
	if p.language == nil {
		if !s.inputEnded {
			p.prompt.Store(true)
		}
		return Outcome{Answer: newAnswer(line)}, nil
	}
	switch kind, text, _ := strings.Cut(line, " "); kind {
	case "answer", "ready":
		return Outcome{Answer: newAnswer(text)}, nil
	case "unfit":
		return Outcome{}, fmt.Errorf("%s cannot be run:\n%s", p.name, p.inUsersTerms(text))
	default:
		return Outcome{Ending: Crashed, Detail: p.inUsersTerms(text), caught: true}, nil
	}
}

// describeExit describes a process that ended without an answer.
func (s *session) describeExit() Outcome {
	s.close()
	detail := fmt.Sprintf("it ended without an answer (%v)", s.cmd.ProcessState)
	if messages := s.program.inUsersTerms(s.messages.String()); messages != "" {
		lines := strings.Split(messages, "\n")
		if !s.program.causeFirst {
			lines = lines[max(0, len(lines)-stderrKept):]
		}
		detail += "\n" + strings.Join(lines[:min(len(lines), stderrKept)], "\n")
	}
	return Outcome{Ending: Crashed, Detail: detail}
}
