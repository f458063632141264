//go:build cardmatch_driver

// This program runs a Go solution for cardmatch. It answers one case, since only a new
// process sets package variables afresh.
package main

import (
	"bufio"
	"fmt"
	"os"
	"path"
	"runtime"
	"runtime/debug"
	"strings"

	"check/solution"
)

const source = "cardmatch_solution.go"

func main() {
	debug.SetMaxStack(64 << 20) // endless recursion ends sooner than at the default 1 GB
	cases := open("CARDMATCH_CASES", os.O_RDONLY)
	replies := open("CARDMATCH_REPLIES", os.O_WRONLY)
	fmt.Fprintln(replies, "ready once")

	var n [18]int
	line := bufio.NewReader(cases)
	for i := range n {
		if _, err := fmt.Fscan(line, &n[i]); err != nil {
			return
		}
	}
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Fprintln(replies, "crash", strings.ReplaceAll(describe(cause), "\n", "\x1f"))
		}
	}()
	board := [][]int{n[0:4:4], n[4:8:8], n[8:12:12], n[12:16:16]}
	got := solution.CardmatchCall(board, n[16], n[17])
	if text, ok := got.(string); ok {
		got = fmt.Sprintf("%q", text)
	}
	fmt.Fprintln(replies, "answer", got)
}

func open(variable string, mode int) *os.File {
	file, err := os.OpenFile(os.Getenv(variable), mode, 0)
	if err != nil {
		panic(err)
	}
	return file
}

// describe returns a panic and the innermost lines in the solution that led to it.
func describe(cause interface{}) string {
	lines := []string{fmt.Sprintf("panic: %.300s", fmt.Sprint(cause))}
	for depth := 0; len(lines) <= 3; depth++ {
		_, file, line, ok := runtime.Caller(depth)
		if !ok {
			break
		}
		if path.Base(file) == source {
			lines = append(lines, fmt.Sprintf("  at %s:%d", source, line))
		}
	}
	return strings.Join(lines, "\n")
}
