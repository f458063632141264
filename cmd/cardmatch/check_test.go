package main

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"example.com/cardmatch/internal/app/check/checktest"
)

func runCheck(args ...string) (status int, stdout, stderr string) {
	var out, notes strings.Builder
	status = run(append([]string{"check"}, args...), strings.NewReader(""), &out, &notes)
	return status, out.String(), notes.String()
}

func TestCheckPrintsEachVerdict(t *testing.T) {
	for verdict, test := range map[string]struct {
		body, text string
		got        any
	}{
		"wrong":   {"return 1", "got       1\n", 1.0},
		"crash":   {"throw new Error('no route')", "got       Error: no route\n", nil},
		"timeout": {"for (;;);", "got       no answer after 300ms of CPU time\n", nil},
	} {
		t.Run(verdict, func(t *testing.T) {
			t.Parallel()
			path := checktest.Solution(t, "a.js", "function solution(board, r, c) { "+test.body+" }")
			status, stdout, stderr := runCheck(path, "--limit", "300ms")
			for _, want := range []string{"[1]  1", "solution([[1,1,0,0],", "expected  3\n", test.text, "enter right enter\n"} {
				if status != exitWrong || !strings.Contains(stdout, want) || stderr != "" {
					t.Errorf("exit status %d, want %q in:\n%s%s", status, want, stdout, stderr)
				}
			}

			status, stdout, _ = runCheck("--json", "--limit", "300ms", path)
			var report struct {
				Verdict        string
				Counterexample map[string]any
			}
			if err := json.Unmarshal([]byte(stdout), &report); err != nil || status != exitWrong || report.Verdict != verdict {
				t.Fatalf("exit status %d, %v: %s", status, err, stdout)
			}
			empty := []any{0.0, 0.0, 0.0, 0.0}
			board := []any{[]any{1.0, 1.0, 0.0, 0.0}, empty, empty, empty}
			for name, want := range map[string]any{"board": board, "r": 0.0, "c": 0.0, "expected": 3.0, "got": test.got} {
				if got, ok := report.Counterexample[name]; !ok || !reflect.DeepEqual(got, want) {
					t.Errorf("%s is %v, want %v", name, got, want)
				}
			}
		})
	}
}

func TestCheckPassesTheLiveSolverWithoutCallingItProof(t *testing.T) {
	status, stdout, stderr := runCheck("--time", "0s", "--max-pairs", "8", "--", "cardmatch", "query", "--live")
	for _, want := range []string{"No difference found", "1,920", "8 pairs", "Slowest case", "not proof"} {
		if status != 0 || !strings.Contains(stdout, want) {
			t.Errorf("exit status %d, want %q in:\n%s%s", status, want, stdout, stderr)
		}
	}
}

func TestCheckExplainsBadUsage(t *testing.T) {
	for args, want := range map[string]string{
		"":                     "one source file",
		"--":                   "one source file",
		"python3 a.py":         `"--" and then a command`,
		"a.py -- python3":      "one source file",
		"a.rb":                 "-- COMMAND",
		"missing.py":           "missing.py",
		"-- no-such-program":   "cannot run no-such-program",
		"--max-pairs 9 a.py":   "1 to 8 pairs",
		"--limit 0s a.py":      "--limit is 0s",
		"--time=-1s a.py":      "--time is -1s",
		"--time forever a.cpp": "--time",
	} {
		if status, stdout, stderr := runCheck(strings.Fields(args)...); status != exitError || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("check %s: exit status %d, %q; want %q", args, status, stderr, want)
		}
	}
}
