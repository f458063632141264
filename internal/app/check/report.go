package check

import (
	"time"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/app/check/mistake"
	"example.com/cardmatch/internal/app/check/runner"
	"example.com/cardmatch/internal/sys/shell"
	"example.com/cardmatch/solver"
)

// A Verdict is the result of a check, in a word.
type Verdict string

// The verdicts. Pass says that no difference was found, not that there is none. Interrupted
// says that none was found before the check was cut short.
const (
	Pass        Verdict = "pass"
	Wrong       Verdict = "wrong"
	Crash       Verdict = "crash"
	Timeout     Verdict = "timeout"
	Interrupted Verdict = "interrupted"
)

// A Report is all that a check found.
type Report struct {
	Failure             // the first, or else just the verdict
	Failures []*Failure `json:"failures"`

	Covered          []Coverage `json:"covered"`
	Thin             bool       `json:"thin"`                        // whether a pass rests on too few cases of some size
	SuggestedSeconds int        `json:"suggested_seconds,omitempty"` // the --time that would mend that
	Slowest          *TimedCase `json:"slowest,omitempty"`           // the right answer that took longest by the clock
	Costliest        *TimedCase `json:"costliest,omitempty"`         // and the one that took most CPU time
	LimitSeconds     float64    `json:"limit_seconds"`

	Interrupted bool     `json:"interrupted"`
	Notes       []string `json:"notes"`
	Seed        uint64   `json:"seed"`
	Seconds     float64  `json:"seconds"`

	ownCases bool // whether the user gave the positions
}

// A Failure is one thing that is wrong with a solution.
type Failure struct {
	Verdict        Verdict          `json:"verdict"`
	Counterexample *Counterexample  `json:"counterexample,omitempty"`
	LikelyCause    *mistake.Mistake `json:"likely_cause,omitempty"`
}

// Coverage counts the right answers for one number of pairs.
type Coverage struct {
	Pairs      int     `json:"pairs"`
	Passed     int     `json:"passed"`
	Exhaustive bool    `json:"exhaustive"` // whether that is every board and cursor
	Thin       bool    `json:"thin"`
	TypicalCPU float64 `json:"typical_cpu_seconds"` // the mean
	WorstCPU   float64 `json:"worst_cpu_seconds"`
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

func (s *search) report(interrupted bool) *Report {
	report := &Report{
		Failures: append([]*Failure{}, s.failures...), Covered: []Coverage{}, LimitSeconds: seconds(s.Limit),
		Interrupted: interrupted, Seed: s.Seed, Seconds: seconds(time.Since(s.start)), ownCases: len(s.Cases) > 0,
	}
	// A mistake that depends on the pictures' numbers can show with gaps first, and then without.
	if f := s.failures; len(f) == 2 && f[0].LikelyCause != nil && f[1].LikelyCause != nil && f[0].LikelyCause.Name == f[1].LikelyCause.Name {
		report.Failures = f[1:]
	}
	switch {
	case len(report.Failures) > 0:
		report.Failure = *report.Failures[0]
	case interrupted:
		report.Verdict = Interrupted
	default:
		report.Verdict = Pass
	}
	s.cover(report)
	return report
}

func (s *search) failureOf(t trial) Failure {
	return Failure{
		Verdict: [...]Verdict{runner.Answered: Wrong, runner.Crashed: Crash, runner.TimedOut: Timeout}[t.Ending],
		Counterexample: &Counterexample{
			Case:     caseOf(t.position),
			Expected: solver.MinKeys(t.position),
			Got:      t.Answer,
			Error:    t.Detail,
			Keys:     append([]game.Key{}, solver.Solve(t.position)...),
			Call:     s.program.Call(t.position),
			Explain:  "cardmatch explain " + shell.Quote(t.position.String()),
		},
	}
}
