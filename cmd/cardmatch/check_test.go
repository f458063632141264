package main

import (
	"encoding/json"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/cardmatch/internal/app/check/checktest"
	"example.com/cardmatch/internal/sys/shell"
)

func runCheck(args ...string) (status int, stdout, stderr string) {
	var out, notes strings.Builder
	status = run(append([]string{"check"}, args...), strings.NewReader(""), &out, &notes)
	return status, out.String(), notes.String()
}

func TestCheckPrintsEachVerdict(t *testing.T) {
	for verdict, test := range map[string]struct {
		body, text, advice string
		got                any
	}{
		"wrong":   {"return 1", "got       1\n", "enter right enter\n", 1.0},
		"crash":   {"throw new Error('no route')", "got       Error: no route\n", "enter right enter\n", nil},
		"timeout": {"for (;;);", "got       no answer after 300ms of CPU time\n\n", "a loop that never ends", nil},
	} {
		t.Run(verdict, func(t *testing.T) {
			if testing.Short() && verdict != "wrong" {
				t.Skip("each starts Node several times")
			}
			t.Parallel()
			path := checktest.Solution(t, "a.js", "function solution(board, r, c) { "+test.body+" }")
			status, stdout, stderr := runCheck(path, "--limit", "300ms")
			for _, want := range []string{"[1]  1", "solution([[1,1,0,0],", "expected  3\n", test.text, test.advice, "  cardmatch explain " + shell.Quote("[[1,1,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],0,0") + "\n"} {
				if status != exitWrong || !strings.Contains(stdout, want) || stderr != "" {
					t.Errorf("exit status %d, want %q in:\n%s%s", status, want, stdout, stderr)
				}
			}

			status, stdout, _ = runCheck("--json", "--limit", "300ms", path)
			var report struct {
				Verdict        string
				Counterexample map[string]any
				Failures       []struct{ Counterexample map[string]any }
			}
			if err := json.Unmarshal([]byte(stdout), &report); err != nil || status != exitWrong || report.Verdict != verdict {
				t.Fatalf("exit status %d, %v: %s", status, err, stdout)
			}
			if len(report.Failures) != 1 || !reflect.DeepEqual(report.Failures[0].Counterexample, report.Counterexample) {
				t.Errorf("failures are %v", report.Failures)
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
	status, stdout, stderr := runCheck("--time", "0", "--max-pairs", "8", "--", "cardmatch", "query", "--live")
	for _, want := range []string{"No difference found, but the evidence is thin", "8 pairs", "too few", "worst CPU", "The limit is 10 s", "not proof", "At this pace, --time "} {
		if status != 0 || !strings.Contains(stdout, want) {
			t.Errorf("exit status %d, want %q in:\n%s%s", status, want, stdout, stderr)
		}
	}
}

func TestCheckRunsExactlyTheGivenCases(t *testing.T) {
	const text = `function solution(board, r, c) {
		require("fs").appendFileSync(__filename + ".log", board.flat().join("") + r + c + "\n");
		return 14;
	}`
	path := checktest.Solution(t, "a.js", text)
	check := func(cases string) (int, string) {
		var out strings.Builder
		return run([]string{"check", "--cases", "-", path}, strings.NewReader(cases), &out, &out), out.String()
	}
	const wrong = "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,1"
	if status, said := check(example + "\n" + wrong); status != exitWrong || !strings.Contains(said, shell.Quote(wrong)) {
		t.Errorf("exit status %d:\n%s", status, said)
	}
	log, err := os.ReadFile(path + ".log")
	// The failure is run twice.
	if got := slices.Sorted(strings.FieldsSeq(string(log))); !slices.Equal(got, []string{"100320000002301010", "100320000002301011", "100320000002301011"}) {
		t.Errorf("it ran %v, %v", got, err)
	}
	for cases, want := range map[string]string{example + "\n1 2 3": "stdin:2: ", example + " face_up=0,0": "case 1 ("} {
		if status, said := check(cases); status != exitError || !strings.Contains(said, want) {
			t.Errorf("%q: exit status %d: %s", cases, status, said)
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
		"a.kt":                 "fun main()",
		"a.swift":              "while let line = readLine()",
		"--cases nowhere a.py": "--cases: open nowhere",
		"--cases - a.py":       "stdin: ",
		"--time=-2.5 a.py":     "--time is -2.5s",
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
