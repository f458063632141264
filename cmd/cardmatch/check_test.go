package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/cardmatch/internal/check/checktest"
	"example.com/cardmatch/internal/phrase"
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
			for _, want := range []string{"[1]  1", "solution([[1,1,0,0],", "expected  3\n", test.text, test.advice, "  cardmatch explain " + phrase.Quote("[[1,1,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],0,0") + "\n"} {
				if status != exitWrong || !strings.Contains(stdout, want) || stderr != "" {
					t.Errorf("exit status %d, want %q in:\n%s%s", status, want, stdout, stderr)
				}
			}

			status, stdout, _ = runCheck("--json", "--limit", "300ms", "--max-pairs", "1", path)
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
	for _, want := range []string{"No difference found.", "8 pairs", "worst CPU", "The limit is 10 s", "not proof"} {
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
	if status, said := check(example + "\n" + wrong); status != exitWrong || !strings.Contains(said, phrase.Quote(wrong)) {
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

func TestCheckGradesAClass(t *testing.T) {
	t.Parallel()
	text, err := os.ReadFile("../../internal/check/testdata/right/solution.js")
	if err != nil {
		t.Fatal(err)
	}
	right := checktest.Solution(t, "c 민수.js", string(text))
	dir := filepath.Dir(right)
	for name, text := range map[string]string{"a.js": "function solution( {", "b.js": strings.Replace(string(text), ") + 2", ") + 1", 1)} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	status, stdout, stderr := runCheck("--time", "0", "--max-pairs", "1", filepath.Join(dir, "*.js"))
	rows := regexp.MustCompile(`^file +verdict +tests +worst CPU +likely cause
.*a\.js       error          -          -  cannot be run
.*b\.js       wrong       0/14 .*s  one-enter-a-pair
.*c 민수\.js  pass       14/14 .*s
$`)
	if status != exitError || !rows.MatchString(stdout) || !strings.Contains(stderr, "SyntaxError") {
		t.Errorf("exit status %d:\n%s%s", status, stdout, stderr)
	}

	const onePair = "[[1,1,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],0,0\n"
	for _, test := range []struct {
		files  []string
		status int
		want   string
	}{
		{[]string{"a.js"}, exitError, "a.js error <nil> true;"},
		{[]string{"b.js", "c 민수.js"}, exitWrong, "b.js wrong 0 false;c 민수.js pass 2 false;"},
	} {
		args := []string{"check", "--json", "--cases", "-"}
		for _, file := range test.files {
			args = append(args, filepath.Join(dir, file))
		}
		var out, got strings.Builder
		status := run(args, strings.NewReader(onePair+example), &out, io.Discard)
		for line := range strings.Lines(out.String()) {
			var report map[string]any
			if err := json.Unmarshal([]byte(line), &report); err != nil {
				t.Fatal(err)
			}
			fmt.Fprintf(&got, "%s %s %v %t;", filepath.Base(report["file"].(string)), report["verdict"], report["tests_passed"], report["error"] != nil)
		}
		if status != test.status || got.String() != test.want {
			t.Errorf("exit status %d, want %s in:\n%s", status, test.want, &out)
		}
	}
}

func TestCheckTakesFolders(t *testing.T) {
	t.Parallel()
	const text = "function solution() { return 3; }"
	dir, cases := filepath.Dir(checktest.Solution(t, "a.js", text)), t.TempDir()
	for _, name := range []string{"b.JS", "._a.js", "README.md"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	run([]string{"tests", "--dir", cases}, nil, io.Discard, io.Discard)
	status, stdout, stderr := runCheck("--cases", cases, dir)
	rows := regexp.MustCompile(`^file .*\n.*a\.js  wrong +3/200 .*\n.*b\.JS  wrong +3/200 .*\n$`)
	if status != exitWrong || !rows.MatchString(stdout) || !strings.HasSuffix(stderr, `and not ["README.md"]`+"\n") {
		t.Errorf("exit status %d:\n%s%s", status, stdout, stderr)
	}

	if err := os.WriteFile(filepath.Join(cases, "007.in"), []byte("1 2 3"), 0o600); err != nil {
		t.Fatal(err)
	}
	if status, _, stderr := runCheck("--cases", cases, dir); status != exitError || !strings.Contains(stderr, "007.in:1: ") {
		t.Errorf("exit status %d: %s", status, stderr)
	}
}

func TestCheckPrintsALead(t *testing.T) {
	t.Parallel()
	path := checktest.Solution(t, "a.js", "function solution() { return 1; }")
	const want = "It answered 1 on all "
	if _, stdout, _ := runCheck("--max-pairs", "1", path); !strings.Contains(stdout, "a lead.\n"+want) {
		t.Error(stdout)
	}
	var report struct{ Lead map[string]any }
	_, stdout, _ := runCheck("--max-pairs", "1", "--json", path)
	if err := json.Unmarshal([]byte(stdout), &report); err != nil || report.Lead["too_high"] != 0.0 || !strings.HasPrefix(fmt.Sprint(report.Lead["description"]), want) {
		t.Error(stdout, err)
	}
}

func TestCheckBlamesNoBoardForAFileThatDoesNotLoad(t *testing.T) {
	t.Parallel()
	status, stdout, _ := runCheck(checktest.Solution(t, "a.js", "function solution() {}\nprocess.reallyExit(7);"))
	if status != exitWrong || !strings.HasPrefix(stdout, "Crash: it never finished loading:") || strings.Contains(stdout, "[ ]") {
		t.Errorf("exit status %d:\n%s", status, stdout)
	}
}

func TestCheckExplainsBadUsage(t *testing.T) {
	for args, want := range map[string]string{
		"":                         "source files",
		"--":                       "source files",
		"a.py -- python3":          `"--" and then a command`,
		"a.rb":                     "-- COMMAND",
		"testdata":                 "testdata is a folder with no .py",
		"--cases testdata a.py":    "testdata is a folder with no .in file",
		"--cases a --cases b a.py": "given twice",
		"a.swift":                  "while let line = readLine()",
		"--cases nowhere a.py":     "--cases: open nowhere",
		"--cases - a.py":           "stdin: ",
		"--time=-2.5 a.py":         "--time is -2.5s",
		"missing.go":               "missing.go",
		"-- no-such-program":       "cannot run no-such-program",
		"--max-pairs 9 a.py":       "1 to 8 pairs",
		"--limit 0s a.py":          "--limit is 0s",
		"--time=-1s a.py":          "--time is -1s",
		"--time forever a.cpp":     "--time",
	} {
		if status, stdout, stderr := runCheck(strings.Fields(args)...); status != exitError || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("check %s: exit status %d, %q; want %q", args, status, stderr, want)
		}
	}
}
