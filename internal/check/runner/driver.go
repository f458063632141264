package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"example.com/cardmatch/game"
)

// A driver reads a [CaseLine] for each case from the pipe named in $CARDMATCH_CASES, and
// writes lines to the one in $CARDMATCH_REPLIES, so the solution's standard streams play no part:
//
//	ready         the solution has loaded
//	ready once    the same, from a process that can take only one case
//	cpu N         the answer that follows took N microseconds; optional
//	answer TEXT   what the solution returned, as its language writes it
//	crash TEXT    what it threw
//	unfit TEXT    why the file cannot be run at all
//
// The byte 0x1f stands for a line break in TEXT. A driver gives each case fresh state.
// It may drop what the solution prints, unless $CARDMATCH_OVERHEAR is set.

// casesPerProcess bounds what can pile up in a driver: old contexts and class loaders,
// timers, and the children of earlier cases.
const casesPerProcess = 1000

// loadTime is the least CPU time that a file has to load. Tests shorten it.
var loadTime = 10 * time.Second

// A LoadError says that a file crashed or ran out of time before it was given any case.
type LoadError struct{ Outcome }

func (e *LoadError) Error() string { return e.Detail }

// A driverWorker is the [Worker] of a [File].
type driverWorker struct {
	keeper
	file     *File
	limit    time.Duration
	overhear bool // whether what the solution prints joins its messages
	once     bool // whether the driver can take only one case
}

// load starts a driver, and waits for it to load the solution.
func (w *driverWorker) load(ctx context.Context) (err error) {
	cmd, messages := w.file.command(w.file.argv), &excerpt{head: w.file.causeFirst && !w.overhear}
	if w.overhear {
		cmd.Stdout, cmd.Env = messages, append(cmd.Env, "CARDMATCH_OVERHEAR=1")
	}
	if w.session, err = openSession(cmd, driverPipes, messages); err != nil {
		return err
	}
	ready, err := w.await(ctx, max(w.limit, loadTime))
	if err != nil || ready.Ending != Answered {
		w.Close()
		return cmp.Or[error](err, &LoadError{ready.Outcome})
	}
	if w.once = ready.Answer == "once"; !w.once {
		w.session.charged = w.session.cpu()
	}
	return nil
}

func (w *driverWorker) Ask(ctx context.Context, positions []game.Position) ([]Outcome, error) {
	if w.session == nil {
		err := w.load(ctx)
		if load, ok := errors.AsType[*LoadError](err); ok {
			return []Outcome{load.Outcome}, nil // it has loaded before, so this may be chance
		} else if err != nil {
			return nil, err
		}
	}
	s := w.session
	s.send(CaseLine(positions[0])+"\n", false)
	r, err := w.await(ctx, w.limit)
	if err != nil {
		w.Close()
		return nil, err
	}
	s.cases++
	if r.CPU < 0 {
		r.CPU, r.WarmUp = s.charge(r.Time), s.cases == 1 && !w.once
	}
	if r.final || w.once || s.cases == casesPerProcess {
		w.Close()
	}
	return []Outcome{r.Outcome}, nil
}

// A reply is the outcome of a case, or of loading. Its CPU time is negative if the driver
// has replied without telling it.
type reply struct {
	Outcome
	final bool // whether the process has died or gone over a limit, and so cannot go on
}

func (w *driverWorker) await(ctx context.Context, limit time.Duration) (reply, error) {
	m, cpu := newMeter(limit), time.Duration(-1)
	for {
		line, outcome, err := w.session.await(ctx, m, func() {})
		kind, text, _ := strings.Cut(line, " ")
		switch {
		case line == "":
			outcome.Detail = w.file.inUsersTerms(outcome.Detail)
			return reply{outcome, true}, err
		case kind == "cpu":
			cpu, _ = time.ParseDuration(text + "us") // the driver's own line
			continue
		case cpu > limit:
			return reply{outOfCPU(limit), true}, nil
		case kind == "unfit":
			return reply{}, fmt.Errorf("%s cannot be run:\n%s", w.file.name, w.file.inUsersTerms(text))
		case kind == "answer" || kind == "ready":
			outcome.Answer = newAnswer(text)
		default:
			outcome.Ending, outcome.Detail = Crashed, w.file.inUsersTerms(text)
		}
		outcome.CPU = cpu
		return reply{Outcome: outcome}, nil
	}
}
