package check

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/cardmatch/internal/app/check/checktest"
	"example.com/cardmatch/internal/app/check/mistake"
	"example.com/cardmatch/internal/app/check/runner"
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

// run gives the search no time, so that it tries the same positions on any machine.
func run(t *testing.T, opts Options) *Report {
	t.Helper()
	opts.Seed, opts.Limit = 1, 10*time.Second
	if opts.MaxPairs == 0 {
		opts.MaxPairs = publishedPairs
	}
	report, err := Run(t.Context(), opts)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func wantCause(t *testing.T, report *Report, name string) {
	t.Helper()
	if report.LikelyCause == nil || report.LikelyCause.Name != name {
		t.Fatalf("got cause %v for %+v, want %s", report.LikelyCause, report.Counterexample, name)
	}
}

func TestEveryLanguageIsJudged(t *testing.T) {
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
			report := run(t, Options{File: checktest.Solution(t, name, fromWindows)})
			if report.Verdict != Pass {
				t.Fatalf("%s: %+v", report.Verdict, report.Counterexample)
			}
			if c := report.Covered; len(c) != 6 || c[0] != (Coverage{1, 1920, true}) || c[5].Passed == 0 || c[5].Exhaustive {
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
			wantCause(t, report, "enter-not-counted")
			if c := report.Counterexample; report.Verdict != Wrong || c.Call != call || c.Expected != 3 || c.Got != "1" {
				t.Errorf("%s: %+v", report.Verdict, c)
			}
		})
	}
}

func TestEveryKnownMistakeIsCaughtAndNamed(t *testing.T) {
	needTwoPairs := map[string]bool{"cheaper-order-only": true, "nearest-pair-first": true, "cleared-cards-stop-ctrl": true, "ctrl-stops-only-at-1": true}
	for _, m := range mistake.All() {
		t.Run(m.Name, func(t *testing.T) {
			t.Parallel()
			report := run(t, Options{Command: python(t, lineByLine, m.Name)})
			wantCause(t, report, m.Name)
			c := report.Counterexample
			if c.Pairs > 1 && !needTwoPairs[m.Name] || c.Pairs > 2 {
				t.Errorf("%v is not the smallest failure", c.Position)
			}
			if m.Name == "pictures-1-to-k" && (!c.NeedsGaps || report.Verdict != Crash) || c.NeedsGaps && c.Pairs > 1 {
				t.Errorf("%s: %+v", report.Verdict, c)
			}
			end := c.Position
			for _, key := range c.Keys {
				end = end.Press(key)
			}
			if end.Pairs() != 0 || len(c.Keys) != c.Expected {
				t.Errorf("%v does not clear %v in %d", c.Keys, c.Position, c.Expected)
			}
		})
	}
}

const lineByLine = "for line in sys.stdin:\n        print(answer(line))"

// python returns a command that runs mistaken.py, with loop in place of its own.
func python(t *testing.T, loop string, args ...string) []string {
	path := checktest.Solution(t, "mistaken.py", testdata(t, "mistaken.py", lineByLine, loop))
	language, _ := runner.LanguageOf(path)
	tool, _ := language.Toolchain(t.Context())
	return append([]string{tool, "-S", path}, args...)
}

func TestCommandsAreJudgedHoweverTheyRead(t *testing.T) {
	for name, test := range map[string]struct{ loop, note string }{
		"line by line":    {"for line in sys.stdin: print(answer(line), end='\\r\\n\\n')", ""},
		"all input first": {"print(*map(answer, sys.stdin.readlines()), sep='\\n', end='')", "batches"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			right := run(t, Options{Command: python(t, test.loop), MaxPairs: 3})
			if right.Verdict != Pass || right.Covered[0].Passed != 1920 || !strings.Contains(strings.Join(right.Notes, ""), test.note) {
				t.Errorf("%+v", right)
			}
		})
	}
	t.Run("wrong in a batch", func(t *testing.T) {
		t.Parallel()
		report := run(t, Options{Command: python(t, "for line in list(sys.stdin): print(answer(line) + line.startswith('0 1 1'))")})
		if c := report.Counterexample; report.Verdict != Wrong || c.Call != "0 1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" {
			t.Errorf("%s: %+v", report.Verdict, c)
		}
	})
}

func TestAFailureThatAnEarlierLineCausedDoesNotCount(t *testing.T) {
	for name, loop := range map[string]string{
		"carried state":  "for i, line in enumerate(sys.stdin): print(answer(line) + i)",
		"one line only":  "print(answer(input()))",
		"a line too far": "for line in sys.stdin: print(answer(line)); print('done')",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			program, err := runner.Command(python(t, loop))
			if err != nil {
				t.Fatal(err)
			}
			defer program.Close()
			j := &judge{program: program, worker: program.NewWorker(10 * time.Second)}
			defer j.worker.Close()
			for _, p := range draw(2, 1, 5) {
				if got, err := j.tryWith(t.Context())(p, trial.passed); err != nil || !got.passed() {
					t.Fatalf("%v: got %+v, %v; want %d", p, got.Outcome, err, solver.MinKeys(p))
				}
			}
		})
	}
}

func TestSamplesGoOnWhileThereIsTime(t *testing.T) {
	t.Parallel()
	// The search ends at its first failure, long before the hour is up.
	const loop = "for line in sys.stdin: print(answer(line) + (line.startswith('0 5') and line.endswith('3 3\\n')))"
	report := run(t, Options{Command: python(t, loop), MaxPairs: 2, Time: time.Hour})
	c := report.Counterexample
	if report.Covered[1].Passed <= newDeck(2, 1).owed || c.Pairs != 1 || c.Board[0][1] != 5 || !c.NeedsGaps || report.LikelyCause != nil {
		t.Errorf("%+v, %+v", report, c)
	}
}
