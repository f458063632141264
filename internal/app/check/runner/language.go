package runner

import (
	"context"
	"embed"
	"errors"
	"os"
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
	toolchain  toolchain
	call       string // the format of a call, given the board, the row and the column
	braces     bool   // whether a board is written with {} and not []
	signature  string // what its adapter calls, if it has one
	// build makes p ready to start, given the solution's text and the toolchain's path.
	build func(ctx context.Context, p *Program, text, tool string) error
}

func languages() []Language {
	python := []string{"python3", "python"}
	if runtime.GOOS == "windows" {
		python = []string{"py", "python", "python3"} // the last two are often links to the app store
	}
	return []Language{{
		Name: "Python", extensions: []string{".py"}, build: buildPython,
		toolchain: toolchain{names: python, versionFlag: "--version", oldest: []int{3, 8}, install: "Python 3.8 or later"},
		call:      "solution(%s, %d, %d)",
	}, {
		Name: "JavaScript", extensions: []string{".js", ".mjs", ".cjs"}, build: buildJavaScript,
		toolchain: toolchain{names: []string{"node", "nodejs"}, versionFlag: "--version", oldest: []int{18}, install: "Node.js 18 or later"},
		call:      "solution(%s, %d, %d)",
	}, {
		Name: "Java", extensions: []string{".java"}, build: buildJava,
		toolchain: toolchain{names: []string{"java"}, compiler: "javac", versionFlag: "-version", oldest: []int{11}, install: "a JDK, 11 or later"},
		call:      "solution(new int[][]%s, %d, %d)", braces: true,
	}, {
		Name: "C++", extensions: []string{".cpp", ".cc", ".cxx", ".c++"}, build: buildCPP,
		toolchain: toolchain{names: []string{"g++", "clang++", "c++"}, versionFlag: "--version", install: "GCC or Clang"},
		call:      "solution(%s, %d, %d)", braces: true,
		signature: "int solution(vector<vector<int>> board, int r, int c)",
	}, {
		Name: "Go", extensions: []string{".go"}, build: buildGo,
		toolchain: toolchain{names: []string{"go"}, versionFlag: "version", install: "Go"},
		call:      "solution([][]int%s, %d, %d)", braces: true,
		signature: "solution(board [][]int, r int, c int) int",
	}}
}

// LanguageOf returns the language that a file's extension stands for.
func LanguageOf(path string) (*Language, error) {
	extension := strings.ToLower(filepath.Ext(path))
	for _, l := range languages() {
		if slices.Contains(l.extensions, extension) {
			return &l, nil
		}
	}
	refusal := path + ` is not a .py, .js, .java, .cpp or .go file; for any other program, use "cardmatch check -- COMMAND..."`
	if recipe, err := drivers.ReadFile("drivers/recipe" + extension + ".txt"); err == nil {
		refusal += "\n\n" + strings.TrimSpace(string(recipe))
	}
	return nil, errors.New(refusal)
}

func buildPython(_ context.Context, p *Program, text, tool string) error {
	// A fixed hash seed makes a failure that depends on the order of a set come back.
	p.env = append(p.env, "PYTHONHASHSEED=0", "PYTHONUTF8=1", "PYTHONUNBUFFERED=")
	p.argv = []string{tool, "-B", "driver.py"}
	return p.writeFiles(copyName+".py", text, "driver.py")
}

func buildJavaScript(_ context.Context, p *Program, text, tool string) error {
	p.argv = []string{tool, "driver.cjs"}
	return p.writeFiles(copyName+".js", text, "driver.cjs")
}

func buildJava(ctx context.Context, p *Program, text, tool string) error {
	// One collector thread keeps the CPU time close to the solution's own, and without
	// performance data a killed JVM leaves no file behind.
	java := []string{tool, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", "."}
	p.argv = slices.Concat(java, []string{"-Xmx1g", "-XX:-OmitStackTraceInFastThrow", "Driver"})
	// A repository's "java" folder makes a package that no class loader will take.
	text = regexp.MustCompile(`(?m)^package +java\b`).ReplaceAllString(text, "${0}_")
	if err := p.writeFiles(copyName+".java", text, "DropTests.java", "Build.java", "Driver.java"); err != nil {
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
	return buildCPPFor(ctx, p, text, tool, runtime.GOOS)
}

func buildCPPFor(ctx context.Context, p *Program, text, tool, system string) error {
	p.argv = []string{filepath.Join(p.dir, "driver.exe")}
	// Visual C++ allows a main that returns nothing.
	text = regexp.MustCompile(`\bvoid +main\b`).ReplaceAllString(text, "void cardmatch_main")
	if err := p.writeFiles(copyName+".cpp", text+"\n", "adapter.cpp", "driver.cpp", "fallback/bits/stdc++.h"); err != nil {
		return err
	}
	args := []string{"-O2", "-w", "-pthread", "-iquote", filepath.Dir(p.origin), "-idirafter", "fallback", "-o", "driver.exe", "adapter.cpp", "driver.cpp"}
	if system == "windows" {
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
	text = regexp.MustCompile(`(?m)^func solution\([^()]*\) *(?:int|\(\w+ int\)) *\{`).
		ReplaceAllString(text, "$0 if !cardmatchCalling { return 0 };")

	p.env = append(p.env, "GOFLAGS=-mod=mod", "GO111MODULE=on", "GOWORK=off", "GOTOOLCHAIN=local", "GOPROXY=off",
		"GOOS="+runtime.GOOS, "GOARCH="+runtime.GOARCH, "CGO_ENABLED=0")
	p.causeFirst = true
	p.argv = []string{filepath.Join(p.dir, "driver.exe")}
	if err := p.writeFiles("solution/"+copyName+".go", text, "solution/adapter.go", "driver.go"); err != nil {
		return err
	}
	if err := p.compile(ctx, tool, "mod", "init", "check"); err != nil {
		return err
	}
	return p.compile(ctx, tool, "build", "-buildvcs=false", "-ldflags=-s -w", "-o", "driver.exe", ".")
}

// writeFiles puts the solution's copy and the driver's files into the program's directory.
func (p *Program) writeFiles(name, text string, driverFiles ...string) error {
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
