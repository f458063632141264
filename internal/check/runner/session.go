package runner

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"sync"
	"time"
)

const (
	maxLine    = 4096
	stderrKept = 6 // lines
)

// A session is one process of a program, and the conversation with it.
type session struct {
	*process
	pipes    pipes
	messages *excerpt
	lines    chan string // the replies; closed at their end
	closed   chan struct{}
	close    func()

	inputEnded bool
	cases      int           // how many it has been through
	charged    time.Duration // the CPU time put down to those cases and to start-up
	watched    time.Duration // the CPU time that the meter saw the last case take
}

// A keeper holds a worker's session from one case to the next.
type keeper struct {
	session *session // nil until a case needs one
}

func (k *keeper) Close() {
	if k.session != nil {
		k.session.close()
		k.session = nil
	}
}

// openSession starts cmd with the pipes that connect gives it. Its standard error goes to messages.
func openSession(cmd *exec.Cmd, connect func(*exec.Cmd) (pipes, error), messages *excerpt) (*session, error) {
	s := &session{messages: messages, lines: make(chan string), closed: make(chan struct{})}
	var err error
	if s.pipes, err = connect(cmd); err != nil {
		return nil, err
	}
	s.process, err = start(cmd, messages)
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

// await returns the next line, and an outcome with the time that it took. If no line comes,
// the outcome says why. It calls idle whenever the process seems to be waiting.
//
// An answer may wait in the pipe while cardmatch is stopped or kept from running. So the
// process has not failed until cardmatch has itself been listening for a while, which a
// timer cannot tell.
func (s *session) await(ctx context.Context, m *meter, idle func()) (string, Outcome, error) {
	poll := time.NewTicker(pollTime)
	defer poll.Stop()
	var overLimit *Outcome
	lines, ended, pollsLeft := s.lines, s.ended, int(drainTime/pollTime)
	for (lines != nil || ended != nil) && pollsLeft > 0 {
		select {
		case <-ctx.Done():
			return "", Outcome{}, ctx.Err()
		case <-ended:
			ended = nil
		case line, ok := <-lines:
			if ok {
				s.watched = m.cpu
				return line, Outcome{Time: time.Since(m.start)}, nil
			}
			lines = nil
		case <-poll.C:
			switch {
			case ended == nil:
				pollsLeft--
			case overLimit != nil:
				return "", *overLimit, nil
			default:
				overLimit = m.check(s.usage())
				if m.idle() {
					idle()
				}
			}
		}
	}
	return "", s.describeExit(), nil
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

// describeExit describes a process that ended without an answer.
func (s *session) describeExit() Outcome {
	s.close()
	detail := fmt.Sprintf("it ended without an answer (%v)", s.cmd.ProcessState)
	if messages := printable(s.messages.String()); messages != "" {
		lines := strings.Split(messages, "\n")
		if !s.messages.head {
			lines = lines[max(0, len(lines)-stderrKept):]
		}
		detail += "\n" + strings.Join(lines[:min(len(lines), stderrKept)], "\n")
	}
	return Outcome{Ending: Crashed, Detail: detail}
}
