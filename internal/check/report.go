package check

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/mistake"
	"example.com/cardmatch/internal/check/runner"
	"example.com/cardmatch/internal/check/suite"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/phrase"
	"example.com/cardmatch/solver"
)

// A Verdict is the result of a check, in a word.
type Verdict string

// The verdicts. Pass says that no difference was found, not that there is none. Interrupted
// says that none was found before the check was cut short, and Error that the solution could
// not be run.
const (
	Pass        Verdict = "pass"
	Wrong       Verdict = "wrong"
	Crash       Verdict = "crash"
	Timeout     Verdict = "timeout"
	Interrupted Verdict = "interrupted"
	Error       Verdict = "error"
)

// A Report is all that a check found.
type Report struct {
	File     string     `json:"file,omitempty"`
	Failure             // the first, or else just the verdict
	Failures []*Failure `json:"failures"`

	TestsPassed  *int       `json:"tests_passed,omitempty"` // if [Options.Grade] asked, and the count was finished
	WorstCPU     float64    `json:"worst_cpu_seconds"`      // of any case, right or not
	Covered      []Coverage `json:"covered"`
	Slowest      *TimedCase `json:"slowest,omitempty"`   // the right answer that took longest by the clock
	Costliest    *TimedCase `json:"costliest,omitempty"` // and the one that took most CPU time
	LimitSeconds float64    `json:"limit_seconds"`

	Interrupted bool     `json:"interrupted"`
	Notes       []string `json:"notes"`
	Seed        uint64   `json:"seed"`
	Seconds     float64  `json:"seconds"`

	tests    int  // how many there are to pass
	ownCases bool // whether the user gave the positions
}

// A Failure is one thing that is wrong with a solution.
type Failure struct {
	Verdict        Verdict          `json:"verdict"`
	Error          string           `json:"error,omitempty"` // what went wrong, if no case is to blame
	Counterexample *Counterexample  `json:"counterexample,omitempty"`
	LikelyCause    *mistake.Mistake `json:"likely_cause,omitempty"`
	Lead           *Lead            `json:"lead,omitempty"` // if no cause fits
}

// Coverage counts the right answers for one number of pairs.
type Coverage struct {
	Pairs      int     `json:"pairs"`
	Passed     int     `json:"passed"`
	Exhaustive bool    `json:"exhaustive"`          // whether that is every board and cursor
	TypicalCPU float64 `json:"typical_cpu_seconds"` // the mean
	WorstCPU   float64 `json:"worst_cpu_seconds"`

	cases int
	cpu   time.Duration
}

// A Case is a position as a solution's arguments.
type Case struct {
	Position game.Position `json:"-"`
	Board    [4][4]int     `json:"board"`
	R        int           `json:"r"`
	C        int           `json:"c"`
	Pairs    int           `json:"pairs"`
}

// A TimedCase is a case and the time that it took.
type TimedCase struct {
	Case
	Seconds float64 `json:"seconds"`
}

// A Counterexample is a position that the solution fails on.
type Counterexample struct {
	Case
	Expected  int           `json:"expected"`
	Got       runner.Answer `json:"got"`
	Error     string        `json:"error,omitempty"` // why there is no answer
	Keys      []game.Key    `json:"keys"`
	Call      string        `json:"call"`
	NeedsGaps bool          `json:"needs_gaps"` // whether it was seen to pass once numbered from 1
	Explain   string        `json:"explain"`    // the command that shows a best play
}

func caseOf(p game.Position) Case {
	row, col := p.Cursor()
	return Case{p, p.Grid(), row, col, p.Pairs()}
}

func seconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1e6 }

// count adds a case to the report. One that failed counts only toward the worst CPU time.
func (s *search) count(t trial) {
	pairs, report := t.position.Pairs(), s.report
	if t.WarmUp && pairs == 1 && len(s.Cases) == 0 {
		t.CPU = 0 // start-up alone must not make so small a board the costliest
	}
	if report.WorstCPU = max(report.WorstCPU, seconds(t.CPU)); t.failed() {
		return
	}
	report.Slowest, report.Costliest = longer(report.Slowest, t, t.Time), longer(report.Costliest, t, t.CPU)
	c := &report.Covered[pairs]
	c.cases, c.cpu = c.cases+1, c.cpu+t.CPU
	c.Pairs, c.Passed = pairs, c.cases
	c.TypicalCPU, c.WorstCPU = seconds(c.cpu/time.Duration(c.cases)), max(c.WorstCPU, seconds(t.CPU))
	if pairs == 1 && len(s.Cases) == 0 { // some come twice, as they are among the fixed tests
		s.onePair[suite.LayoutOf(t.position).Gapless().Position()] = true
		c.Passed, c.Exhaustive = len(s.onePair), len(s.onePair) == index.Positions(1)
	}
}

func longer(sofar *TimedCase, t trial, took time.Duration) *TimedCase {
	if sofar != nil && sofar.Seconds > seconds(took) {
		return sofar
	}
	return &TimedCase{caseOf(t.position), seconds(took)}
}

// conclude gives its verdict to the report of a search that err, if any, has cut short.
func (report *Report) conclude(err error) {
	report.Covered = slices.DeleteFunc(report.Covered, func(c Coverage) bool { return c.cases == 0 })
	report.Interrupted = errors.Is(err, context.Canceled)
	// A mistake that depends on the pictures' numbers can show with gaps first, and then without.
	if f := report.Failures; len(f) == 2 && f[0].LikelyCause != nil && f[1].LikelyCause != nil && f[0].LikelyCause.Name == f[1].LikelyCause.Name {
		report.Failures = f[1:]
	}
	switch {
	case err != nil && !report.Interrupted:
		report.Verdict, report.Error = Error, err.Error()
	case len(report.Failures) > 0:
		report.Failure = *report.Failures[0]
	case report.Interrupted:
		report.Verdict = Interrupted
	default:
		report.Verdict = Pass
	}
}

var verdicts = [...]Verdict{runner.Answered: Wrong, runner.Crashed: Crash, runner.TimedOut: Timeout}

func (s *search) failureOf(t trial) Failure {
	return Failure{
		Verdict: verdicts[t.Ending],
		Counterexample: &Counterexample{
			Case:     caseOf(t.position),
			Expected: solver.MinKeys(t.position),
			Got:      t.Answer,
			Error:    t.Detail,
			Keys:     append([]game.Key{}, solver.Solve(t.position)...),
			Call:     s.program.Call(t.position),
			Explain:  "cardmatch explain " + phrase.Quote(t.position.String()),
		},
	}
}
