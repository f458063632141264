package runner

import (
	"context"
	"embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
)

//go:embed drivers
var drivers embed.FS

// copyName, with the language's first extension, names the copy of the solution that the
// drivers read. Messages show the user's own path in its place.
const copyName = "cardmatch_solution"

// A Language is one in which a solution can be given as a file.
type Language struct {
	Name       string
	extensions []string
	tools      [][]string // the programs that it needs, each under any of several names
	install    string
	call       string // the format of a call, given the board, the row and the column
	braces     bool   // whether a board is written with {} and not []
	signature  string // what its adapter calls, if it has one
	// build makes p ready to start, given the solution's text and the paths of the tools.
	build func(ctx context.Context, p *Program, text string, tools []string) error
}

func languages() []Language {
	python := []string{"python3", "python"}
	if runtime.GOOS == "windows" {
		python = []string{"py", "python"} // python3 there is often a link to the app store
	}
	return []Language{{
		Name: "Python", extensions: []string{".py"}, build: buildPython,
		tools: [][]string{python}, install: "Python 3.8 or later",
		call: "solution(%s, %d, %d)",
	}, {
		Name: "JavaScript", extensions: []string{".js", ".mjs", ".cjs"}, build: buildJavaScript,
		tools: [][]string{{"node", "nodejs"}}, install: "Node.js 18 or later",
		call: "solution(%s, %d, %d)",
	}, {
		Name: "Java", extensions: []string{".java"}, build: buildJava,
		tools: [][]string{{"java"}, {"javac"}}, install: "a JDK, 11 or later",
		call: "solution(new int[][]%s, %d, %d)", braces: true,
	}, {
		Name: "C++", extensions: []string{".cpp", ".cc", ".cxx", ".c++"}, build: buildCPP,
		tools: [][]string{{"g++", "clang++", "c++"}}, install: "GCC or Clang",
		call: "solution(%s, %d, %d)", braces: true,
		signature: "int solution(vector<vector<int>> board, int r, int c)",
	}, {
		Name: "Go", extensions: []string{".go"}, build: buildGo,
		tools: [][]string{{"go"}}, install: "Go",
		call: "solution([][]int%s, %d, %d)", braces: true,
		signature: "solution(board [][]int, r int, c int) int",
	}}
}

// LanguageOf returns the language that a file's extension stands for.
func LanguageOf(path string) (*Language, error) {
	for _, l := range languages() {
		if slices.Contains(l.extensions, strings.ToLower(filepath.Ext(path))) {
			return &l, nil
		}
	}
	return nil, fmt.Errorf(`%s is not a .py, .js, .java, .cpp or .go file; for any other program, use "cardmatch check -- COMMAND..."`, path)
}

// Toolchain returns the paths of the programs that l needs, or names the one that is missing.
func (l *Language) Toolchain() ([]string, error) {
	var paths []string
	for i, names := range l.tools {
		for _, name := range names {
			if path, err := exec.LookPath(name); err == nil {
				paths = append(paths, path)
				break
			}
		}
		if len(paths) == i {
			return nil, fmt.Errorf("a %s solution needs %s, which is not on the PATH; install %s", l.Name, strings.Join(names, " or "), l.install)
		}
	}
	return paths, nil
}

func buildPython(_ context.Context, p *Program, text string, tools []string) error {
	// A fixed hash seed makes a failure that depends on the order of a set come back.
	p.env = append(p.env, "PYTHONHASHSEED=0", "PYTHONUTF8=1", "PYTHONUNBUFFERED=")
	p.argv = []string{tools[0], "-B", "driver.py"}
	p.oneCase.Store(runtime.GOOS == "windows")
	return p.lay(copyName+".py", text, "driver.py")
}

func buildJavaScript(_ context.Context, p *Program, text string, tools []string) error {
	p.argv = []string{tools[0], "driver.cjs"}
	return p.lay(copyName+".js", text, "driver.cjs")
}

func buildJava(ctx context.Context, p *Program, text string, tools []string) error {
	// One collector thread keeps the CPU time close to the solution's own, and without
	// performance data a killed JVM leaves no file behind.
	java := []string{tools[0], "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", "."}
	p.argv = slices.Concat(java, []string{"-Xmx1g", "-XX:-OmitStackTraceInFastThrow", "Driver"})
	// A repository's "java" folder makes a package that no class loader will take.
	text = regexp.MustCompile(`(?m)^package +java\b`).ReplaceAllString(text, "${0}_")
	if err := p.lay(copyName+".java", text, "Build.java", "Driver.java"); err != nil {
		return err
	}
	return p.compile(ctx, slices.Concat(java, []string{"-XX:TieredStopAtLevel=1", "Build.java"})...)
}

func buildCPP(ctx context.Context, p *Program, text string, tools []string) error {
	p.argv = []string{filepath.Join(p.dir, "driver.exe")}
	p.oneCase.Store(runtime.GOOS == "windows")
	// Visual C++ allows a main that returns nothing.
	text = regexp.MustCompile(`\bvoid +main\b`).ReplaceAllString(text, "void cardmatch_main")
	if err := p.lay(copyName+".cpp", text+"\n", "adapter.cpp", "driver.cpp", "fallback/bits/stdc++.h"); err != nil {
		return err
	}
	compile := func(standard string) error {
		return p.compile(ctx, tools[0], standard, "-O2", "-w", "-pthread", "-iquote", filepath.Dir(p.origin),
			"-idirafter", "fallback", "-o", "driver.exe", "adapter.cpp", "driver.cpp")
	}
	// C++17 goes first, since C++20 claims names that older solutions use.
	err := compile("-std=gnu++17")
	if err != nil && compile("-std=gnu++20") == nil {
		return nil
	}
	return err
}

// buildGo makes the solution a library, where a main of its own is just another function.
func buildGo(ctx context.Context, p *Program, text string, tools []string) error {
	clause := regexp.MustCompile(`^((?:\s|//.*\n|/\*(?s:.*?)\*/)*)package[ \t]+[\pL\pN_]+`)
	if !clause.MatchString(text) {
		text = "package solution; " + text
	}
	text = clause.ReplaceAllString(text, "${1}package solution")
	text = regexp.MustCompile(`(?m)^func solution\([^()]*\) *(?:int|\(\w+ int\)) *\{`).
		ReplaceAllString(text, "$0 if !cardmatchCalling { return 0 };")

	p.env = append(p.env, "GOFLAGS=-mod=mod", "GO111MODULE=on", "GOWORK=off", "GOTOOLCHAIN=local", "GOPROXY=off",
		"GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH, "CGO_ENABLED=0")
	p.causeFirst = true
	p.argv = []string{filepath.Join(p.dir, "driver.exe")}
	p.oneCase.Store(true)
	if err := p.lay("solution/"+copyName+".go", text, "solution/adapter.go", "driver.go"); err != nil {
		return err
	}
	if err := p.compile(ctx, tools[0], "mod", "init", "check"); err != nil {
		return err
	}
	return p.compile(ctx, tools[0], "build", "-buildvcs=false", "-ldflags=-s -w", "-o", "driver.exe", ".")
}

// lay writes the solution's copy and the driver's files into the program's directory.
func (p *Program) lay(name, text string, driverFiles ...string) error {
	p.copy = name
	files := map[string]string{name: text}
	for _, name := range driverFiles {
		data, err := drivers.ReadFile("drivers/" + filepath.Base(name))
		if err != nil {
			return err
		}
		files[name] = string(data)
	}
	constraint := regexp.MustCompile(`(?m)^//(?:go:build| \+build) .*`)
	for name, text := range files {
		if filepath.Ext(name) == ".go" {
			// A constraint keeps a file out of the package around it. Here it is the package.
			text = constraint.ReplaceAllString(text, "")
		}
		path := filepath.Join(p.dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			return err
		}
	}
	return nil
}
