package check

import (
	"time"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/app/check/mistake"
	"example.com/cardmatch/internal/app/check/runner"
	"example.com/cardmatch/solver"
)

// A Verdict is the result of a check, in a word.
type Verdict string

// The verdicts. Pass says that no difference was found, not that there is none.
const (
	Pass    Verdict = "pass"
	Wrong   Verdict = "wrong"
	Crash   Verdict = "crash"
	Timeout Verdict = "timeout"
)

// A Report is all that a check found.
type Report struct {
	Verdict        Verdict          `json:"verdict"`
	Counterexample *Counterexample  `json:"counterexample,omitempty"`
	LikelyCause    *mistake.Mistake `json:"likely_cause,omitempty"`
	Covered        []Coverage       `json:"covered"`
	Slowest        *Slowest         `json:"slowest,omitempty"`
	Notes          []string         `json:"notes"`
	Seed           uint64           `json:"seed"`
	Seconds        float64          `json:"seconds"`
}

// Coverage counts the right answers for one number of pairs.
type Coverage struct {
	Pairs      int  `json:"pairs"`
	Passed     int  `json:"passed"`
	Exhaustive bool `json:"exhaustive"` // whether that is every board and cursor
}

// A Case is a position as a solution's arguments.
type Case struct {
	Position game.Position `json:"-"`
	Board    [4][4]int     `json:"board"`
	R        int           `json:"r"`
	C        int           `json:"c"`
	Pairs    int           `json:"pairs"`
}

// Slowest is the right answer that took longest, by the wall clock.
type Slowest struct {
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
	NeedsGaps bool          `json:"needs_gaps"` // whether it passes once numbered from 1
}

func caseOf(p game.Position) Case {
	row, col := p.Cursor()
	return Case{p, p.Grid(), row, col, p.Pairs()}
}

func seconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1e6 }

func (report *Report) cover(r *round) {
	pairs := r.deck.pairs
	report.Covered = append(report.Covered, Coverage{pairs, r.passed, pairs == 1 && r.failure == nil})
	if took := seconds(r.slowest.Time); r.passed > 0 && (report.Slowest == nil || took > report.Slowest.Seconds) {
		report.Slowest = &Slowest{caseOf(r.slowest.position), took}
	}
}

func (report *Report) fail(t trial, call string) {
	report.Verdict = [...]Verdict{runner.Answered: Wrong, runner.Crashed: Crash, runner.TimedOut: Timeout}[t.Ending]
	report.Counterexample = &Counterexample{
		Case:      caseOf(t.position),
		Expected:  solver.MinKeys(t.position),
		Got:       t.Answer,
		Error:     t.Detail,
		Keys:      solver.Solve(t.position),
		Call:      call,
		NeedsGaps: layoutOf(t.position).hasGaps(),
	}
}
