package check

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/checktest"
	"example.com/cardmatch/internal/check/mistake"
	"example.com/cardmatch/internal/check/runner"
	"example.com/cardmatch/internal/check/suite"
	"example.com/cardmatch/solver"
)

// testdata returns a file with some of its text replaced: old, new, old, new.
func testdata(t *testing.T, name string, edits ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	text := strings.ReplaceAll(string(data), "\r\n", "\n")
	for i := 0; i < len(edits); i += 2 {
		if !strings.Contains(text, edits[i]) {
			t.Fatalf("%s has no %q", name, edits[i])
		}
		text = strings.ReplaceAll(text, edits[i], edits[i+1])
	}
	return text
}

// run gives the search no time unless it asks, so that it tries the same positions on any machine.
func run(t *testing.T, opts Options) *Report {
	t.Helper()
	opts.Seed, opts.Limit, opts.Progress = 1, cmp.Or(opts.Limit, 10*time.Second), func(string, float64) {}
	opts.MaxPairs = cmp.Or(opts.MaxPairs, suite.PublishedPairs)
	report := Run(t.Context(), opts)
	if report.Verdict == Error {
		t.Fatal(report.Error)
	}
	return report
}

// wantCauses holds the report to one failure for each name.
func wantCauses(t *testing.T, report *Report, names ...string) {
	t.Helper()
	var got []string
	for _, f := range report.Failures {
		got = append(got, cmp.Or(f.LikelyCause, &mistake.Mistake{}).Name)
	}
	if !slices.Equal(got, names) || report.Failure != *report.Failures[0] {
		t.Fatalf("got causes %q, first for %+v; want %q", got, report.Counterexample, names)
	}
}

func TestEveryLanguageIsJudged(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds and runs a solution in each language")
	}
	for name, call := range map[string]string{
		"solution.py":   "solution([[1,1,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]], 0, 0)",
		"solution.js":   "solution([[1,1,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]], 0, 0)",
		"solution.java": "solution(new int[][]{{1,1,0,0},{0,0,0,0},{0,0,0,0},{0,0,0,0}}, 0, 0)",
		"solution.cpp":  "solution({{1,1,0,0},{0,0,0,0},{0,0,0,0},{0,0,0,0}}, 0, 0)",
		"solution.go":   "solution([][]int{{1,1,0,0},{0,0,0,0},{0,0,0,0},{0,0,0,0}}, 0, 0)",
	} {
		t.Run("right/"+name, func(t *testing.T) {
			t.Parallel()
			fromWindows := "\ufeff" + testdata(t, "right/"+name, "\n", "\r\n")
			cases := append(testsOf(1, 2), testsOf(3, 3)[0], testsOf(5, 5)[0])
			report := run(t, Options{File: checktest.Solution(t, name, fromWindows), Cases: cases})
			if report.Verdict != Pass || len(report.Notes) > 0 {
				t.Fatalf("%s: %+v, %q", report.Verdict, report.Counterexample, report.Notes)
			}
			if c := report.Covered; len(c) != 4 || c[0].Passed != 14 || c[3].Passed != 1 {
				t.Errorf("covered %+v", c)
			}
		})
		t.Run("wrong/"+name, func(t *testing.T) {
			t.Parallel()
			enters := ") + 2"
			if name == "solution.go" {
				enters = ")+2"
			}
			report := run(t, Options{File: checktest.Solution(t, name, testdata(t, "right/"+name, enters, ")"))})
			wantCauses(t, report, "enter-not-counted")
			if c := report.Counterexample; report.Verdict != Wrong || c.Call != call || c.Expected != 3 || c.Got != "1" {
				t.Errorf("%s: %+v", report.Verdict, c)
			}
		})
	}
}

// One build has to do, since kotlinc is slow. A cause is named only if all else is right.
func TestKotlinIsJudged(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds a solution")
	}
	t.Parallel()
	text := "\ufeff" + testdata(t, "right/solution.kt", "\n", "\r\n", ") + 2", ")")
	report := run(t, Options{File: checktest.Solution(t, "a.kt", text)})
	wantCauses(t, report, "enter-not-counted")
	const call = "solution(arrayOf(intArrayOf(1,1,0,0),intArrayOf(0,0,0,0),intArrayOf(0,0,0,0),intArrayOf(0,0,0,0)), 0, 0)"
	if c := report.Counterexample; c.Call != call || c.Got != "1" {
		t.Errorf("%+v", c)
	}
}

func TestEveryKnownMistakeIsCaughtAndNamed(t *testing.T) {
	for _, m := range mistake.All() {
		t.Run(m.Name, func(t *testing.T) {
			t.Parallel()
			report := run(t, Options{Command: fake(m.Name)})
			wantCauses(t, report, m.Name)
			c := report.Counterexample
			end := c.Position
			for _, key := range c.Keys {
				end = end.Press(key)
			}
			if end.Pairs() != 0 || len(c.Keys) != c.Expected || c.Pairs > smallPairs || c.NeedsGaps || report.Lead != nil {
				t.Errorf("%+v", c)
			}
		})
	}
}

// These are written into real code, so that the models are not only held to themselves.
func TestPlainMistakesInRealCodeAreNamed(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs Python hundreds of times")
	}
	const cleared = "        board[a[0]][a[1]] = board[b[0]][b[1]] = 0\n"
	for name, edits := range map[string][]string{
		"cursor-stays-on-first-card": {"search(board, b,", "search(board, a,"},
		"one-order-in-a-pair":        {"        cost =", "        if b < a: continue\n        cost ="},
		"pictures-in-order":          {"        cost =", "        if picture > min(board[y][x] for y, x in cards): continue\n        cost ="},
		"one-enter-a-pair":           {") + 2", ") + 1"},
		"pair-cleared-early":         {" + distance(board, a, b)", "", cleared, cleared + "        cost += distance(board, a, b)\n"},
		"ctrl-ignores-cards":         {"stops[:1]", "line[-1:]"},
		"prints-the-answer":          {"return best +", "return print(best) and"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantCauses(t, run(t, Options{File: checktest.Solution(t, "a.py", testdata(t, "right/solution.py", edits...))}), name)
		})
	}
}

func TestTroubleWithGapsHidesNoOtherMistake(t *testing.T) {
	const gaps = "pictures-1-to-k"
	for other, want := range map[string][]string{
		"none":                    {gaps},
		"card-under-cursor-first": {gaps, "card-under-cursor-first"},
		"only-toward-target":      {gaps, "only-toward-target"},
		"nearer-card-first":       {"nearer-card-first", gaps},
		"enter-not-counted":       {"enter-not-counted", gaps},
	} {
		t.Run(other, func(t *testing.T) {
			t.Parallel()
			report := run(t, Options{Command: fake("no gaps", other)})
			wantCauses(t, report, want...)
			for i, f := range report.Failures {
				c, forGaps := f.Counterexample, want[i] == gaps
				// Without its Enters, no board passes once it is numbered from 1.
				if hasGaps(c.Position) != forGaps || c.NeedsGaps != (forGaps && other != "enter-not-counted") || (f.Verdict == Crash) != forGaps {
					t.Errorf("%s: %+v", f.Verdict, c)
				}
			}
		})
	}
}

func TestCommandsAreJudgedHoweverTheyRead(t *testing.T) {
	const isolated = "Each case got its own process"
	for habit, note := range map[string]string{
		"line by line":      "",
		"holds its answers": "Cases went in batches",
		"carries state":     isolated,
		"one line only":     isolated,
		"a line too far":    isolated,
	} {
		t.Run(habit, func(t *testing.T) {
			t.Parallel()
			// More than there are cores, so that some process gets a second line.
			cases := draw(2, 1, 10+2*runtime.GOMAXPROCS(0))
			report := run(t, Options{Command: fake(habit), Cases: cases})
			if report.Verdict != Pass || report.Covered[0].Passed != len(cases) {
				t.Fatalf("%+v, %+v", report, report.Counterexample)
			}
			if got, _, _ := strings.Cut(strings.Join(report.Notes, "\n"), ":"); got != note || len(report.Notes) > 1 {
				t.Errorf("got notes %q, want %q", report.Notes, note)
			}
		})
	}
	t.Run("wrong in a batch", func(t *testing.T) {
		t.Parallel()
		report := run(t, Options{Command: fake("holds its answers", "0 1 1"), Cases: allOfOnePair()})
		if c := report.Counterexample; report.Verdict != Wrong || c.Call != "0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" {
			t.Errorf("%s: %+v", report.Verdict, c)
		}
	})
}

func TestAFailureThatDoesNotComeAgainIsOnlyNoted(t *testing.T) {
	t.Parallel()
	const text = "import os\ndef solution(b, r, c):\n if os.path.exists(__file__ + '.ran'): return 3\n open(__file__ + '.ran', 'w')\n os._exit(1)"
	report := run(t, Options{File: checktest.Solution(t, "once.py", text), Cases: testsOf(1, 1)[:1]})
	if report.Verdict != Pass || report.Covered[0].Passed != 1 || len(report.Notes) != 1 || !strings.Contains(report.Notes[0], "1 case went wrong once") {
		t.Errorf("%+v", report)
	}
}

func TestAFailedCleanUpKeepsTheVerdict(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a directory that is in use cannot be moved")
	}
	// It puts a file where the temporary directory's parent was.
	const text = `function solution() {
		const fs = require("fs"), parent = require("path").dirname(process.cwd());
		fs.renameSync(parent, parent + ".moved");
		fs.writeFileSync(parent, "");
		return 3;
	}`
	path, temp := checktest.Solution(t, "a.js", text), filepath.Join(t.TempDir(), "temp")
	if err := os.Mkdir(temp, 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("TMPDIR", temp)
	report := run(t, Options{File: path, Cases: testsOf(1, 1)[:1]})
	if report.Verdict != Pass || len(report.Notes) != 1 || !strings.Contains(report.Notes[0], "left behind") {
		t.Errorf("%+v", report)
	}
}

func TestSamplesGoOnWhileThereIsTime(t *testing.T) {
	t.Parallel()
	// The search ends at its first failure, long before the hour is up.
	report := run(t, Options{Command: fake("rare"), MaxPairs: 2, Time: time.Hour, Grade: true})
	if c := report.Covered; report.Verdict != Wrong || !c[0].Exhaustive || c[0].Passed != 1920 || *report.TestsPassed != len(testsOf(1, 2)) {
		t.Errorf("%+v", report)
	}
}

func TestTheFixedTestsAllRunEvenWithNoTime(t *testing.T) {
	t.Parallel()
	for _, last := range []game.Position{testsOf(5, 5)[19], testsOf(6, 6)[17]} {
		if report := run(t, Options{Command: fake(last.String())}); report.Verdict != Wrong || report.Counterexample.Position != last {
			t.Errorf("wrong only on %v: %+v", last, report)
		}
	}
	report := run(t, Options{Command: fake(), MaxPairs: 8})
	if report.Verdict != Pass || len(report.Covered) != 8 {
		t.Fatalf("%+v", report)
	}
	for i, want := range []int{14, 44, 64, 40, 20, 18, 3, 2} {
		if c := report.Covered[i]; c.Passed != want || c.Exhaustive {
			t.Errorf("got %+v, want %d passed", c, want)
		}
	}
}

func TestGradingGoesOnAfterAFailure(t *testing.T) {
	t.Parallel()
	model, want := named("pictures-in-order").Models[0], 0
	for _, test := range suite.Tests() {
		if model(test.Position).Allows(test.MinKeys) && !hasGaps(test.Position) {
			want++
		}
	}
	report := run(t, Options{Command: fake("pictures-in-order", "no gaps"), Grade: true})
	wantCauses(t, report, "pictures-1-to-k", "pictures-in-order")
	if *report.TestsPassed != want {
		t.Errorf("%d passed, want %d", *report.TestsPassed, want)
	}
}

func TestGradingLeavesASizeAtItsFirstTimeout(t *testing.T) {
	t.Parallel()
	one, two, three := testsOf(1, 1), testsOf(2, 2), testsOf(3, 3)
	command := fake(one[1].String(), "spins on "+two[5].String())
	report := run(t, Options{Command: command, Cases: slices.Concat(one, two, three), Limit: 200 * time.Millisecond, Grade: true})
	if want := len(one) - 1 + 5 + len(three); report.Verdict != Wrong || *report.TestsPassed != want || report.WorstCPU < 0.2 {
		t.Errorf("%d passed, want %d: %+v", *report.TestsPassed, want, report)
	}
}

func TestPrintingTheAnswerIsNamedOnlyIfItIsRight(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		returns runner.Answer
		prints  func(keys int) string
		named   bool
	}{
		"None":           {"None", func(keys int) string { return fmt.Sprintln("best so far: 50\nanswer:", keys, "keys") }, true},
		"zero":           {"0", func(keys int) string { return fmt.Sprint(keys, ".0") }, true},
		"another answer": {"7", strconv.Itoa, false},
		"always 3":       {"None", func(int) string { return "3" }, false},
		"silent":         {"None", func(int) string { return "" }, false},
	} {
		failure := trial{testsOf(1, 1)[0], runner.Outcome{Answer: test.returns}}
		cause, err := printsInstead(failure, func(p game.Position) (string, error) { return test.prints(solver.MinKeys(p)), nil })
		if err != nil || (cause != nil) != test.named {
			t.Errorf("%s: got %v, %v", name, cause, err)
		}
	}
}

func TestAnInterruptedCheckReportsWhatItCovered(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	report := Run(ctx, Options{Command: fake(), MaxPairs: 6, Time: time.Hour, Limit: time.Minute, Progress: func(string, float64) {
		if calls++; calls == 300 {
			cancel()
		}
	}})
	if report.Verdict != Interrupted || !report.Interrupted || len(report.Covered) < 2 {
		t.Errorf("%+v", report)
	}
}

func TestTheCostliestCaseGoesByCPUTime(t *testing.T) {
	t.Parallel()
	const text = `import time
def solution(board, r, c):
    if c == 0:
        time.sleep(0.3)
        return 3
    start = time.process_time()
    while time.process_time() < start + 0.1: pass
    return %d`
	cases := []game.Position{testsOf(1, 1)[0], testsOf(2, 2)[0]}
	report := run(t, Options{File: checktest.Solution(t, "a.py", fmt.Sprintf(text, solver.MinKeys(cases[1]))), Cases: cases})
	if c := report.Covered; report.Costliest.Pairs != 2 || c[1].WorstCPU < 0.1 || c[1].TypicalCPU != c[1].WorstCPU || c[0].WorstCPU >= 0.1 {
		t.Errorf("%+v, costliest %+v", c, report.Costliest)
	}
}
