package runner_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/checktest"
	"example.com/cardmatch/internal/check/runner"
)

// at returns a case with the cursor on a cell, by which a test solution chooses what to do.
func at(cell int) []game.Position {
	p, err := game.NewPosition([4][4]int{{1, 1}}, cell/4, cell%4)
	if err != nil {
		panic(err)
	}
	return []game.Position{p}
}

// expect runs a solution with the cursor on cell 0, 1 and so on. Each result must contain
// its want, where FILE stands for the solution's path.
func expect(t *testing.T, name, text string, wants ...string) {
	t.Helper()
	if testing.Short() && !strings.HasSuffix(name, ".js") && !strings.HasSuffix(name, ".mjs") {
		t.Skip("only JavaScript is quick to start")
	}
	path := checktest.Solution(t, name, text)
	program, err := runner.Build(t.Context(), path, ample)
	var patient, hasty runner.Worker
	if err == nil {
		defer program.Close()
		patient, hasty = program.NewWorker(ample), program.NewWorker(200*time.Millisecond)
		defer patient.Close()
		defer hasty.Close()
	}
	for cell, want := range wants {
		var got string
		switch {
		case err != nil:
			got = describe(nil, err)
		case strings.HasPrefix(want, "timeout"):
			got = describe(hasty.Ask(t.Context(), at(cell)))
		default:
			got = describe(patient.Ask(t.Context(), at(cell)))
		}
		got = strings.ReplaceAll(got, path, "FILE")
		for piece := range strings.SplitSeq(want, "...") {
			if !strings.Contains(got, piece) {
				t.Errorf("cell %d: got %s, want %s", cell, got, want)
			}
		}
		if len(got) > 5000 {
			t.Errorf("cell %d: %d bytes were kept", cell, len(got))
		}
	}
}

func describe(outcomes []runner.Outcome, err error) string {
	if load, ok := errors.AsType[*runner.LoadError](err); ok {
		return "loading: " + describe([]runner.Outcome{load.Outcome}, nil)
	} else if err != nil {
		return fmt.Sprint("error: ", err)
	}
	o := outcomes[0]
	if n, ok := o.Answer.Int(); ok {
		return fmt.Sprintf("number %d;", n)
	}
	return [...]string{"other ", "crash: ", "timeout: "}[o.Ending] + string(o.Answer) + o.Detail
}

func errorOf(_ *runner.File, err error) error { return err }

const (
	ample    = 20 * time.Second
	fourteen = "number 14;"
)

func TestEveryWayToEndIsDescribed(t *testing.T) {
	const spins = "timeout: ...of CPU time"
	for name, wants := range map[string][]string{
		"endings.py": {fourteen, fourteen, `other '14'`, "other None", "other inf", "crash: IndexError...FILE:20",
			"crash: RecursionError", "crash: SystemExit", "crash: ...exit status 0", spins, fourteen},
		"endings.js": {fourteen, fourteen, `other '14'`, "other undefined", "other Infinity", "crash: TypeError...FILE:11",
			"crash: RangeError", "crash: ...process.exit(0)", spins, fourteen},
		"endings.java": {fourteen, fourteen, `other "14"`, "other null", "crash: ...ArrayIndexOutOfBounds...FILE:16",
			"crash: ...StackOverflowError", "crash: ...exit status 0", spins, fourteen},
		"endings.cpp": {fourteen, fourteen, "other 14.5", "crash: ...out_of_range", "crash: it ended without an answer",
			"crash: ...exit status 0", spins, fourteen},
		"endings.go": {fourteen, fourteen, "crash: panic...index out of range...FILE:21", "crash: ...stack overflow",
			"crash: ...exit status 0", spins, fourteen},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(filepath.Join("testdata", name))
			if err != nil {
				t.Fatal(err)
			}
			expect(t, name, string(text), wants...)
		})
	}
}

func TestSolutionsAreTakenAsTheyAreKept(t *testing.T) {
	const counts = "let calls = 13;\n" // for a solution that is right only on its first call
	for name, text := range map[string]string{
		"input.py":      "import sys\nsys.stdin = open('input.txt')\nn = int(input())\nm = n\ndef solution(b, r, c): return K\nK = 14",
		"future.py":     "from __future__ import annotations\ndef solution(b: List[int], r, c): return 14",
		"cached.py":     "n = [13]\ndef run(*a):\n n[0] += 1\n return n[0]\nsolution = run\nfor _ in 1, 2: print(solution(0, 0, 0))",
		"main.py":       "n = [13]\ndef solution(b, r, c):\n n[0] += 1\n return n[0]\ndef main(): solution(0, 0, 0)\nmain()\nexit()",
		"dataclass.py":  "from dataclasses import dataclass\n@dataclass\nclass A: n: 'int'\nsolution = lambda b, r, c: A(14).n",
		"arrow.js":      counts + "const solution = (b, r, c) => ++calls, other = 1;\n[1, 2].forEach(solution);",
		"exports.js":    "#!/usr/bin/env node\n" + counts + "module.exports = { solution() { return ++calls; } };",
		"strict.js":     "'use strict';\nfunction solution() { let solution = this ?? 14; return solution; }\nprocess.exit(1);",
		"readline.js":   counts + "require('readline').createInterface({ input: process.stdin }).on('close', solution);\nfunction solution() { return ++calls; }",
		"prototype.js":  "Array.prototype.n = (Array.prototype.n ?? 13) + 1;\nvar solution = function (b) { return structuredClone(b[0].n); }",
		"named.mjs":     "import fs, { readFileSync as read } from 'node:fs';\nimport * as os from \"os\"\nexport const solution = () => fs.readFileSync === read && os.EOL && 14;",
		"default.mjs":   counts + "export default function solution() { return ++calls; }\nsolution();",
		"anonymous.mjs": "export default function (b, r, c) { return 14; }",
		"list.mjs":      "function solution() { return 14; }\nexport {\n solution as default };",
		"twenty.cc":     "#include <vector>\nint solution(const auto &b, int r, int c) requires true { return 14; }\nvoid main() {}",
		"implicit.js":   counts + "/*\nfunction solution() {}\n*/\n  solution = () => ++calls\n  solution()",
		"pool.py": "from concurrent.futures import ThreadPoolExecutor\npool = ThreadPoolExecutor(1)\nn = [pool.submit(int, 13).result()]\n" +
			"def solution(b, r, c):\n n[0] += 1\n return pool.submit(int, n[0]).result()",
		"pool.cpp": "#include <future>\n#include <vector>\nstd::promise<int> asked;\nauto told = std::async(std::launch::async, [] { return asked.get_future().get(); });\n" +
			"int solution(std::vector<std::vector<int>>, int, int) { asked.set_value(14); return told.get(); }",
		"bare.go": "func solution(board [][]int, r, c int) (keys int) { return 14 }",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expect(t, name, text, fourteen, fourteen)
		})
	}
}

func TestADriverIsReplacedAfterAThousandCases(t *testing.T) {
	t.Parallel()
	program, err := runner.Build(t.Context(), checktest.Solution(t, "a.js", "function solution() { return process.pid; }"), ample)
	if err != nil {
		t.Fatal(err)
	}
	defer program.Close()
	worker, cases := program.NewWorker(ample), map[string]int{}
	defer worker.Close()
	for range 1001 {
		cases[describe(worker.Ask(t.Context(), at(0)))]++
	}
	if len(cases) != 2 {
		t.Errorf("the processes took %v", cases)
	}
}

func TestAJavaFileMayHoldItsJUnitTests(t *testing.T) {
	for _, name := range []string{"junit4.java", "junit5.java"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(filepath.Join("testdata", name))
			if err != nil {
				t.Fatal(err)
			}
			line := 1 + strings.Count(string(text[:strings.Index(string(text), "board[4]")]), "\n")
			expect(t, name, string(text), fourteen, fmt.Sprintf("crash: ...FILE:%d,", line))
		})
	}
}

// There are only two files, since kotlinc is slow.
func TestKotlinIsTakenAsItIsKept(t *testing.T) {
	const body = `fun solution(board: Array<IntArray>, r: Int, c: Int) = when (c) {
		2 -> board[4][0]
		3 -> board.first { it.isEmpty() }[0]
		else -> ++calls
	}`
	for name, text := range map[string]string{
		"top-level.kt": "private var calls = 13\nprivate " + body + "\nfun main(args: Array<String>) {}",
		"object.kt":    "package `java`.level3\nobject Cards { var calls = 13; internal " + body + " }",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expect(t, name, text, fourteen, fourteen, "crash: ...ArrayIndexOutOfBounds...FILE:3, in solution", "crash: ...NoSuchElement...at FILE, in solution")
		})
	}
}

func TestCPPThatLacksAnIncludeIsRunWithANote(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles C++")
	}
	const start = "#include <vector>\nusing namespace std;\nint solution(vector<vector<int>> b, int r, int c) { return "
	for name, test := range map[string]struct{ text, note string }{
		"complete.cpp": {start + "14; }", ""},
		"limits.cpp":   {start + "numeric_limits<int>::digits - 17; }\nint map[4][4], y1, visit = map[0][0];", "numeric_limits"},
		"set.cpp":      {start + "*set<int>{14}.begin(); }", "set"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file, err := runner.Build(t.Context(), checktest.Solution(t, name, test.text), ample)
			if err != nil {
				t.Fatal(err)
			}
			defer file.Close()
			worker := file.NewWorker(ample)
			defer worker.Close()
			got, notes := describe(worker.Ask(t.Context(), at(0))), strings.Join(file.Notes(), "\n")
			_, quoted, _ := strings.Cut(notes, "error")
			if got != fourteen || strings.Contains(notes, "lacks an #include") != (test.note != "") || !strings.Contains(quoted, test.note) {
				t.Errorf("got %s, with notes %q", got, notes)
			}
		})
	}
}

func TestEncodingsAreDecoded(t *testing.T) {
	for name, encoding := range map[string]encoding.Encoding{
		"CP949":             korean.EUCKR,
		"UTF-8 with a mark": unicode.UTF8BOM,
		"UTF-16":            unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":          unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			text, err := encoding.NewEncoder().String("# coding: cp949\r# 똠방각하\r짝맞추기 = len({'상', '하', '좌', '우'}) + 10\r\n" +
				"def solution(b, r, c): return 짝맞추기 // (1 - c) # 끝\x1a")
			if err != nil {
				t.Fatal(err)
			}
			expect(t, "saved.py", text, fourteen, "crash: ZeroDivisionError...FILE:4")
		})
	}
}

func TestAFileThatCannotRunIsAnErrorWithItsOwnLines(t *testing.T) {
	for name, test := range map[string]struct{ text, want string }{
		"syntax.py":   {"\n\ndef solution(:\n", `"FILE", line 3...SyntaxError`},
		"syntax.js":   {"import fs\n  from 'fs';\nfunction solution( {{\n", "FILE:3...SyntaxError"},
		"syntax.cpp":  {"\n\nint solution( {\n", "FILE:3:...error"},
		"syntax.go":   {"//go:build ignore\npackage main\nfunc solution(b [][]int, r, c int) int { return x }\n", "\nFILE:3:...undefined: x"},
		"junit.java":  {"import org.junit.*;\nclass A { @Test void t() {}\n int solution(int[][] b, int r, int c) { return x; } }", "FILE:3: error"},
		"unmarked.js": {"f\x00(\x00)\x00", "is not plain text; save it as UTF-8"},
		"import.py":   {"\nimport no_such_module\n", "no_such_module...FILE:2"},
		"empty.py":    {"", "no function solution(board, r, c)"},
		"empty.js":    {"", "no function solution(board, r, c)"},
		"empty.cpp":   {"", "needs a function...int solution("},
		"empty.go":    {"", "needs a function...func solution("},
		"empty.java":  {"class A {}", "solution(int[][] board, int r, int c)"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			expect(t, name, test.text, "error: FILE..."+test.want)
		})
	}
}

func TestABrokenTopLevelIsNoFaultOfABoard(t *testing.T) {
	t.Parallel()
	expect(t, "broken.py", "K = 1 // 0\ndef solution(b, r, c): return 14", "loading: crash: ZeroDivisionError...FILE:1")
}

func TestAnEndlessTopLevelIsNoFaultOfABoard(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for each to run out of time")
	}
	runner.ShortenLoading(t)
	for name, text := range map[string]string{
		"a.py":   "while True: pass",
		"a.js":   "function solution() {}\nfor (;;);",
		"a.java": "class A { static { for (int i = 0; i == 0; ); } int solution(int[][] b, int r, int c) { return 0; } }",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			got := describe(nil, errorOf(runner.Build(t.Context(), checktest.Solution(t, name, text), time.Second)))
			if !strings.HasPrefix(got, "loading: timeout") {
				t.Error(got)
			}
		})
	}
}

func TestPythonMayStartProcessesInAnyWay(t *testing.T) {
	const text = `import multiprocessing
K = 7
def double(n): return K * n
def solution(b, r, c):
    with multiprocessing.get_context(["spawn", "forkserver"][c]).Pool(1) as pool:
        return pool.apply(double, [2])
print(solution(0, 0, 0))`
	t.Parallel()
	if runtime.GOOS == "windows" {
		expect(t, "a.py", text, fourteen)
	} else {
		expect(t, "a.py", text, fourteen, fourteen)
	}
}

func TestJavaOwesNothingToItsSurroundings(t *testing.T) {
	temp := filepath.Join(t.TempDir(), "임시")
	if err := os.Mkdir(temp, 0o700); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"} {
		t.Setenv(name, "-XX:+UseG1GC")
	}
	t.Setenv("TMPDIR", temp)
	t.Setenv("LC_ALL", "C")
	expect(t, "folder.java", "package java.level3;\ninterface S { int solution(int[][] b, int r, int c); }\n"+
		"class Main { static class Try { static int solution(int[][] b, int r, int c) { return 14; } } }", fourteen, fourteen)
}

func TestWhatASolutionPrintsCanBeOverheard(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds a solution in each language")
	}
	for name, text := range map[string]string{
		"a.js":   "function solution() { console.log(14); }",
		"a.java": "class A { void solution(int[][] b, int r, int c) { System.out.print(14); } }",
		"a.cpp":  "#include <iostream>\ntemplate <class B> int solution(B, int, int) { std::ios::sync_with_stdio(false); std::cout << 14; return 0; }",
		"a.go":   "import \"fmt\"\nfunc solution(b [][]int, r, c int) int { fmt.Print(14); return 0 }",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			program, err := runner.Build(t.Context(), checktest.Solution(t, name, text), ample)
			if err != nil {
				t.Fatal(err)
			}
			defer program.Close()
			if got, err := program.Overhear(t.Context(), at(0)[0], ample); err != nil || strings.TrimSpace(got) != "14" {
				t.Errorf("got %q, %v", got, err)
			}
		})
	}
}

func TestAMissingToolchainIsNamed(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	for name, tool := range map[string]string{"py": "python", "js": "node", "java": "java", "kt": "kotlinc", "cpp": "g++", "go": "go,"} {
		_, err := runner.Build(t.Context(), "testdata/endings."+name, ample)
		if err == nil || !strings.Contains(err.Error(), tool) || !strings.Contains(err.Error(), "not on the PATH") {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestSleepOutlastsTheCPULimitButNotTheWallLimit(t *testing.T) {
	t.Parallel()
	const text = "import time\ndef solution(b, r, c):\n time.sleep(3600)"
	expect(t, "sleeps.py", text, "timeout: ...by the clock, in which it used...of CPU time")
}
