package runner

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// toolTime is how long a compiler may take.
const toolTime = 5 * time.Minute

// A toolchain is the program that builds or runs the solutions of a language.
type toolchain struct {
	names       []string // that it may have on the PATH, the likeliest first
	compiler    string   // another program that must be there, if any
	versionFlag string
	oldest      []int // the least version that will do
	install     string
}

// Toolchain returns the path of a program that can build or run l. If there is none, the
// error says what is wrong with the likeliest, and what to install.
func (l *Language) Toolchain(ctx context.Context) (string, error) {
	t := l.toolchain
	var unfit error
	for _, name := range t.names {
		path, err := exec.LookPath(name)
		if err != nil {
			continue
		}
		if err = t.try(ctx, path); err == nil || ctx.Err() != nil {
			return path, ctx.Err()
		}
		unfit = cmp.Or(unfit, err)
	}
	if unfit == nil {
		unfit = fmt.Errorf("a %s solution needs %s, which is not on the PATH", l.Name, strings.Join(t.names, " or "))
	}
	return "", fmt.Errorf("%w; install %s, and put it first on the PATH", unfit, t.install)
}

// try asks the program at path for its version. Windows and macOS come with programs of
// the right names that only say where to get the real ones.
func (t toolchain) try(ctx context.Context, path string) error {
	cmd := exec.Command(path, t.versionFlag)
	cmd.Dir = os.TempDir() // as for the solution, since a version manager may go by the directory
	if _, err := os.Stat(cmd.Dir); err != nil {
		cmd.Dir = ""
	}
	said, succeeded, err := runTool(ctx, cmd)
	if err != nil {
		return err
	}
	// Java first repeats any options that it finds in the environment, numbers and all.
	said = regexp.MustCompile(`(?m)^.*Picked up .*\n`).ReplaceAllString(printable(said), "")
	line, _, _ := strings.Cut(strings.TrimSpace(said), "\n")
	version := regexp.MustCompile(`\d+(\.\d+)*`).FindString(said)
	if !succeeded || version == "" {
		return fmt.Errorf("%s is only a stub, or is broken: asked for its version, it said %.200q (%v)", path, line, cmd.ProcessState)
	}
	var numbers []int
	for digits := range strings.SplitSeq(version, ".") {
		n, _ := strconv.Atoi(digits) // too many digits give the largest int
		numbers = append(numbers, n)
	}
	if slices.Compare(numbers, t.oldest) < 0 {
		return fmt.Errorf("%s is too old (%.200s)", path, line)
	}
	if _, err := exec.LookPath(t.compiler); t.compiler != "" && err != nil {
		return fmt.Errorf("%s needs %s beside it, which is not on the PATH", path, t.compiler)
	}
	return nil
}

// runTool runs cmd to its end, and returns the start of what it printed.
func runTool(ctx context.Context, cmd *exec.Cmd) (said string, succeeded bool, err error) {
	messages := &excerpt{head: true}
	cmd.Stdout = messages
	tool, err := start(cmd, messages)
	if err != nil {
		return "", false, err
	}
	select {
	case <-tool.ended:
	case <-ctx.Done():
		err = ctx.Err()
	case <-time.After(toolTime):
		err = fmt.Errorf("%s was still running after %v", cmd.Args[0], toolTime)
	}
	tool.stop()
	return messages.String(), cmd.ProcessState.Success(), err
}
