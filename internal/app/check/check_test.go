package check

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/app/check/checktest"
	"example.com/cardmatch/internal/app/check/mistake"
	"example.com/cardmatch/internal/app/check/runner"
	"example.com/cardmatch/internal/app/check/suite"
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

// run gives the search no time and endless overtime, so that it tries the same positions
// on any machine.
func run(t *testing.T, opts Options) *Report {
	t.Helper()
	opts.Seed, opts.Limit, opts.overtime = 1, 10*time.Second, time.Hour
	opts.MaxPairs = cmp.Or(opts.MaxPairs, suite.PublishedPairs)
	report, err := Run(t.Context(), opts)
	if err != nil {
		t.Fatal(err)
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
			// More cases than one process is given.
			cases := slices.Concat(allOfOnePair()[:1100], testsOf(2), testsOf(3), testsOf(6)[:1])
			report := run(t, Options{File: checktest.Solution(t, name, fromWindows), Cases: cases})
			if report.Verdict != Pass || len(report.Notes) > 0 {
				t.Fatalf("%s: %+v, %q", report.Verdict, report.Counterexample, report.Notes)
			}
			if c := report.Covered; len(c) != 4 || c[0].Passed != 1100 || c[3].Passed != 1 {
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
			if end.Pairs() != 0 || len(c.Keys) != c.Expected || c.Pairs > smallPairs || c.NeedsGaps {
				t.Errorf("%+v", c)
			}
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
	report := run(t, Options{File: checktest.Solution(t, "once.py", text), Cases: testsOf(1)[:1]})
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
	report := run(t, Options{File: path, Cases: testsOf(1)[:1]})
	if report.Verdict != Pass || len(report.Notes) != 1 || !strings.Contains(report.Notes[0], "left behind") {
		t.Errorf("%+v", report)
	}
}

func TestSamplesGoOnWhileThereIsTime(t *testing.T) {
	t.Parallel()
	s := &search{Options: Options{MaxPairs: 2, Time: time.Hour, Progress: func(float64) {}}, start: time.Now(), onePair: map[game.Position]bool{}}
	s.program, _ = runner.Command(fake("rare"))
	s.workers, s.stages = []*runner.Worker{s.program.NewWorker(time.Minute)}, s.plan()
	defer s.workers[0].Close()
	// The search ends at its first failure, long before the hour is up.
	if _, found, err := s.nextFailure(t.Context()); err != nil || !found || len(s.stages) != 1 || s.tallies[2].cases <= len(testsOf(2)) {
		t.Errorf("found %v after %d cases, with %d stages left: %v", found, s.tallies[2].cases, len(s.stages), err)
	}
}

func TestAPassSaysWhereItsEvidenceIsThin(t *testing.T) {
	t.Parallel()
	report := run(t, Options{Command: fake(), MaxPairs: 8})
	if report.Verdict != Pass || !report.Thin || report.SuggestedSeconds < 5 || len(report.Covered) != 8 {
		t.Fatalf("%+v", report)
	}
	for i, c := range report.Covered {
		if want := []int{1920, len(testsOf(2)), len(testsOf(3)), 1}[min(i, 3)]; c.Passed != want || c.Thin != (want == 1) || c.Exhaustive != (i == 0) {
			t.Errorf("got %+v, want %d passed", c, want)
		}
	}
	if report := run(t, Options{Command: fake(), MaxPairs: smallPairs}); report.Thin || report.SuggestedSeconds != 0 {
		t.Errorf("with every test run: %+v", report)
	}
}

func TestAnInterruptedCheckReportsWhatItCovered(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	report, err := Run(ctx, Options{Command: fake(), MaxPairs: 6, Time: time.Hour, Limit: time.Minute, Progress: func(float64) {
		if calls++; calls == 30 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || report.Verdict != Interrupted || !report.Interrupted || len(report.Covered) < 2 {
		t.Errorf("%+v, %v", report, err)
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
	cases := []game.Position{testsOf(1)[0], testsOf(2)[0]}
	report := run(t, Options{File: checktest.Solution(t, "a.py", fmt.Sprintf(text, solver.MinKeys(cases[1]))), Cases: cases})
	if c := report.Covered; report.Costliest.Pairs != 2 || c[1].WorstCPU < 0.1 || c[1].TypicalCPU != c[1].WorstCPU || c[0].WorstCPU >= 0.1 {
		t.Errorf("%+v, costliest %+v", c, report.Costliest)
	}
}
