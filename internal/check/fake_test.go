package check

import (
	"bufio"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/mistake"
	"example.com/cardmatch/solver"
)

// fake returns the command of a solution that is right but for its habits. It is this
// test's own program, so it needs no toolchain and is quick.
func fake(habits ...string) []string { return append([]string{os.Args[0], "fake"}, habits...) }

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "fake" {
		runFake(os.Args[2:])
		return
	}
	os.Setenv("GORACE", "atexit_sleep_ms=0")
	m.Run()
}

func named(name string) mistake.Mistake {
	all := mistake.All()
	if i := slices.IndexFunc(all, func(m mistake.Mistake) bool { return m.Name == name }); i >= 0 {
		return all[i]
	}
	return mistake.Mistake{}
}

func runFake(habits []string) {
	has := func(habit string) bool { return slices.Contains(habits, habit) }
	solve := solver.MinKeys
	for _, habit := range habits {
		if models := named(habit).Models; models != nil {
			solve = func(p game.Position) int { return models[0](p).Most }
		}
	}
	out := bufio.NewWriterSize(os.Stdout, 1<<20)
	defer out.Flush()
	for i, lines := 0, bufio.NewScanner(os.Stdin); lines.Scan(); i++ {
		line := lines.Text()
		p, _ := game.Parse(line)
		keys := solve(p)
		switch {
		case has("no gaps") && hasGaps(p):
			os.Exit(3)
		case has("spins on " + p.String()), has("spins on gaps") && hasGaps(p):
			for keys > 0 {
				keys = solve(p)
			}
		case has("carries state"):
			keys += i
		case has(p.String()),
			has("rare") && strings.HasPrefix(line, "0 2 1") && strings.HasSuffix(line, "3 3"),
			has("0 1 1") && strings.HasPrefix(line, "0 1 1") && strings.HasSuffix(line, " 0 0"):
			keys++
		}
		fmt.Fprint(out, keys, "\r\n\n")
		if has("a line too far") {
			fmt.Fprintln(out, "done")
		}
		if has("one line only") {
			return
		}
		if !has("holds its answers") {
			out.Flush()
		}
	}
}
