package runner

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// A Language is one in which a solution can be given as a file.
type Language struct {
	name       string
	extensions []string
	tools      []string // the names that its toolchain may have on the PATH, the likeliest first
	install    string
	board, row string // the formats of a board in a call, given its rows, and of a row, given its cells
	trivial    string // a solution that only a fault of the machine can keep from loading
	// build makes f ready to start, given the solution's text and the toolchain's path.
	build func(ctx context.Context, f *File, text, tool string) error
}

func languages() []Language {
	python := []string{"python3", "python"}
	if runtime.GOOS == "windows" {
		python = []string{"py", "python", "python3"} // the last two are often links to the app store
	}
	return []Language{{
		name: "Python", extensions: []string{".py"}, build: buildPython,
		tools: python, install: "Python 3.8 or later",
		board: "[%s]", row: "[%s]",
		trivial: "def solution(board, r, c): return 0",
	}, {
		name: "JavaScript", extensions: []string{".js", ".mjs", ".cjs"}, build: buildJavaScript,
		tools: []string{"node", "nodejs"}, install: "Node.js 18 or later",
		board: "[%s]", row: "[%s]",
		trivial: "function solution() {}",
	}, {
		name: "Java", extensions: []string{".java"}, build: buildJava,
		tools: []string{"java"}, install: "a JDK, 11 or later",
		board: "new int[][]{%s}", row: "{%s}",
		trivial: "class Solution { int solution(int[][] board, int r, int c) { return 0; } }",
	}, {
		name: "Kotlin", extensions: []string{".kt"}, build: buildKotlin,
		tools: []string{"kotlinc"}, install: "Kotlin's command-line compiler and a JDK, 11 or later",
		board: "arrayOf(%s)", row: "intArrayOf(%s)",
		trivial: "fun solution(board: Array<IntArray>, r: Int, c: Int) = 0",
	}, {
		name: "C++", extensions: []string{".cpp", ".cc", ".cxx", ".c++"}, build: buildCPP,
		tools: []string{"g++", "clang++", "c++"}, install: "GCC or Clang",
		board: "{%s}", row: "{%s}",
		trivial: "#include <vector>\nusing namespace std;\nint solution(vector<vector<int>> board, int r, int c) { return 0; }",
	}, {
		name: "Go", extensions: []string{".go"}, build: buildGo,
		tools: []string{"go"}, install: "Go",
		board: "[][]int{%s}", row: "{%s}",
		trivial: "func solution(board [][]int, r int, c int) int { return 0 }",
	}}
}

// Kinds names the source files that can be run, as it stands in a sentence.
const Kinds = ".py, .js, .java, .kt, .cpp or .go"

// IsSource reports whether a file's extension is that of a language that can be run.
func IsSource(path string) bool {
	return slices.ContainsFunc(languages(), func(l Language) bool { return l.takes(path) })
}

func (l Language) takes(path string) bool { return slices.Contains(l.extensions, extensionOf(path)) }

func extensionOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

// LanguageOf returns the language that a file's extension stands for, if it has a toolchain here.
func LanguageOf(path string) (*Language, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s is a folder with no %s file of its own", path, Kinds)
	}
	for _, l := range languages() {
		if l.takes(path) {
			return l.installed()
		}
	}
	refusal := fmt.Sprintf(`%s is not a %s file; for any other program, use "cardmatch check -- COMMAND..."`, path, Kinds)
	if recipe, err := drivers.ReadFile("drivers/recipe" + extensionOf(path) + ".txt"); err == nil {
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
