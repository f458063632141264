package runner

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"example.com/cardmatch/internal/phrase"
)

//go:embed drivers
var drivers embed.FS

// copyName, with the language's first extension, names the copy of the solution that the
// drivers read. Messages show the user's own path in its place.
const copyName = "cardmatch_solution"

// A Language is one in which a solution can be given as a file.
type Language struct {
	name       string
	extensions []string
	tools      []string // the names that its toolchain may have on the PATH, the likeliest first
	install    string
	call       string // the format of a call, given the board, the row and the column
	braces     bool   // whether a board is written with {} and not []
	trivial    string // a solution that only a fault of the machine can keep from loading
	// build makes p ready to start, given the solution's text and the toolchain's path.
	build func(ctx context.Context, p *Program, text, tool string) error
}

func languages() []Language {
	python := []string{"python3", "python"}
	if runtime.GOOS == "windows" {
		python = []string{"py", "python", "python3"} // the last two are often links to the app store
	}
	return []Language{{
		name: "Python", extensions: []string{".py"}, build: buildPython,
		tools: python, install: "Python 3.8 or later",
		call:    "solution(%s, %d, %d)",
		trivial: "def solution(board, r, c): return 0",
	}, {
		name: "JavaScript", extensions: []string{".js", ".mjs", ".cjs"}, build: buildJavaScript,
		tools: []string{"node", "nodejs"}, install: "Node.js 18 or later",
		call:    "solution(%s, %d, %d)",
		trivial: "function solution() {}",
	}, {
		name: "Java", extensions: []string{".java"}, build: buildJava,
		tools: []string{"java"}, install: "a JDK, 11 or later",
		call: "solution(new int[][]%s, %d, %d)", braces: true,
		trivial: "class Solution { int solution(int[][] board, int r, int c) { return 0; } }",
	}, {
		name: "C++", extensions: []string{".cpp", ".cc", ".cxx", ".c++"}, build: buildCPP,
		tools: []string{"g++", "clang++", "c++"}, install: "GCC or Clang",
		call: "solution(%s, %d, %d)", braces: true,
		trivial: "#include <vector>\nusing namespace std;\nint solution(vector<vector<int>> board, int r, int c) { return 0; }",
	}, {
		name: "Go", extensions: []string{".go"}, build: buildGo,
		tools: []string{"go"}, install: "Go",
		call: "solution([][]int%s, %d, %d)", braces: true,
		trivial: "func solution(board [][]int, r int, c int) int { return 0 }",
	}}
}

// LanguageOf returns the language that a file's extension stands for, if it has a toolchain here.
func LanguageOf(path string) (*Language, error) {
	extension := strings.ToLower(filepath.Ext(path))
	for _, l := range languages() {
		if slices.Contains(l.extensions, extension) {
			return l.installed()
		}
	}
	refusal := path + ` is not a .py, .js, .java, .cpp or .go file; for any other program, use "cardmatch check -- COMMAND..."`
	if recipe, err := drivers.ReadFile("drivers/recipe" + extension + ".txt"); err == nil {
		refusal += "\n\n" + strings.TrimSpace(string(recipe))
	}
	return nil, errors.New(refusal)
}

// installed returns l with only those of its tools that are on the PATH, by their paths.
func (l Language) installed() (*Language, error) {
	names := l.tools
	l.tools = nil
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			l.tools = append(l.tools, path)
		}
	}
	if l.tools == nil {
		return nil, fmt.Errorf("a %s solution needs %s, which is not on the PATH; install %s", l.name, strings.Join(names, " or "), l.install)
	}
	return &l, nil
}

func buildPython(_ context.Context, p *Program, text, tool string) error {
	// A fixed hash seed makes a failure that depends on the order of a set come back.
	p.env = append(p.env, "PYTHONHASHSEED=0", "PYTHONUTF8=1")
	p.argv = []string{tool, "-B", "driver.py"}
	return p.writeFiles(copyName+".py", text)
}

func buildJavaScript(_ context.Context, p *Program, text, tool string) error {
	p.argv = []string{tool, "driver.cjs"}
	return p.writeFiles(copyName+".js", text)
}

func buildJava(ctx context.Context, p *Program, text, tool string) error {
	// One collector thread keeps the CPU time close to the solution's own, and without
	// performance data a killed JVM leaves no file behind.
	java := []string{tool, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", "."}
	p.argv = slices.Concat(java, []string{"-Xmx1g", "-XX:-OmitStackTraceInFastThrow", "Driver"})
	p.env = append(p.env, "LC_ALL=C.UTF-8") // Java decodes its directory's name by the locale
	// A repository's "java" folder makes a package that no class loader will take.
	text = regexp.MustCompile(`(?m)^package +java\b`).ReplaceAllString(text, "${0}_")
	if err := p.writeFiles(copyName+".java", text); err != nil {
		return err
	}
	step := func(file string) error {
		return p.compile(ctx, slices.Concat(java, []string{"-XX:TieredStopAtLevel=1", file})...)
	}
	if strings.Contains(text, "junit.") {
		if err := step("DropTests.java"); err != nil {
			return err
		}
	}
	return step("Build.java")
}

func buildCPP(ctx context.Context, p *Program, text, tool string) error {
	p.argv = []string{filepath.Join(p.dir, "driver.exe")}
	// Visual C++ allows a main that returns nothing.
	text = regexp.MustCompile(`\bvoid +main\b`).ReplaceAllString(text, "void cardmatch_main")
	if err := p.writeFiles(copyName+".cpp", text+"\n"); err != nil {
		return err
	}
	args := []string{"-O2", "-w", "-pthread", "-iquote", filepath.Dir(p.origin), "-idirafter", "fallback", "-o", "driver.exe", "adapter.cpp", "driver.cpp"}
	if runtime.GOOS == "windows" || strings.Contains(tool, "mingw") {
		// MinGW's stack is 2 MB, and the first of its DLLs on the PATH is often another version's.
		args = append(args, "-Wl,--stack,67108864", "-static")
	}
	compile := func(standard string) error { return p.compile(ctx, slices.Concat([]string{tool, standard}, args)...) }
	// C++17 goes first, since C++20 claims names that older solutions use.
	err := compile("-std=gnu++17")
	if err != nil && compile("-std=gnu++20") == nil {
		return nil
	}
	return err
}

// buildGo makes the solution a library, where a main of its own is just another function.
func buildGo(ctx context.Context, p *Program, text, tool string) error {
	clause := regexp.MustCompile(`^((?:\s|//.*\n|/\*(?s:.*?)\*/)*)package[ \t]+[\pL\pN_]+`)
	if !clause.MatchString(text) {
		text = "package solution; " + text
	}
	text = clause.ReplaceAllString(text, "${1}package solution")
	text = regexp.MustCompile(`(?m)^//(?:go:build| \+build) .*`).ReplaceAllString(text, "")
	text = regexp.MustCompile(`(?m)^func solution\([^()]*\) *(?:int|\(\w+ int\)) *\{`).
		ReplaceAllString(text, "$0 if !cardmatchCalling { return 0 };")

	p.env = append(p.env, "GOFLAGS=-mod=mod", "GO111MODULE=on", "GOWORK=off", "GOTOOLCHAIN=local", "GOPROXY=off",
		"GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH, "CGO_ENABLED=0",
		"GOTMPDIR="+p.dir, phrase.TempVariable+"="+filepath.Join(p.dir, "solution")) // a module's root cannot be that directory
	p.causeFirst = true
	p.argv = []string{filepath.Join(p.dir, "driver.exe")}
	if err := p.writeFiles("solution/"+copyName+".go", text); err != nil {
		return err
	}
	if err := p.compile(ctx, tool, "mod", "init", "check"); err != nil {
		return err
	}
	return p.compile(ctx, tool, "build", "-buildvcs=false", "-ldflags=-s -w", "-tags=cardmatch_driver", "-o", "driver.exe", "driver.go")
}

// writeFiles puts the drivers and the solution's copy into the program's directory.
func (p *Program) writeFiles(name, text string) error {
	p.copy = name
	files, _ := fs.Sub(drivers, "drivers") // it fails only for a malformed name
	if err := os.CopyFS(p.dir, files); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(p.dir, name), []byte(text), 0o600)
}
