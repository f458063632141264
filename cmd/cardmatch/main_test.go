package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/engine/writer"
)

// TestMain puts this binary on PATH as "cardmatch".
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"cardmatch": main}) }

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			for _, name := range []string{"HOME", "XDG_CACHE_HOME", "LocalAppData"} {
				env.Setenv(name, filepath.Join(env.WorkDir, "home"))
			}
			env.Setenv("EXAMPLE", example)
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": scriptStatus, "spoil": scriptSpoil},
	})
}

// status N COMMAND... runs a command that must exit with N.
func scriptStatus(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
		ts.Fatalf("got %v, want exit status %s", err, args[0])
	}
}

// spoil cut|value|block FILE cuts a table short, or under fresh checksums adds 1 to a value
// of its last block or makes that block unreadable.
func scriptSpoil(ts *testscript.TestScript, _ bool, args []string) {
	path := ts.MkAbs(args[1])
	if args[0] == "cut" {
		ts.Check(os.Truncate(path, 5000))
		return
	}
	file, err := store.Read(path)
	ts.Check(err)
	encoder, err := store.NewEncoder()
	ts.Check(err)
	last := file.Blocks() - 1
	var blocks [][]byte
	for block := range file.Blocks() {
		var rows store.Block
		ts.Check(file.Decode(block, &rows))
		if block == last {
			rows[0]++
		}
		blocks = append(blocks, encoder.Encode(&rows))
	}
	if args[0] == "block" {
		blocks[last] = nil
	}
	ts.Check(writer.Write(context.Background(), path, blocks))
}

func TestAProgramThatWritesALineAndWaitsGetsItsAnswer(t *testing.T) {
	stdin, questions := io.Pipe()
	answers, stdout := io.Pipe()
	status := make(chan int)
	go func() { status <- run([]string{"query", "--live"}, stdin, stdout, io.Discard) }()
	lines := bufio.NewReader(answers)
	for _, question := range []string{example, "1 0 0 3 2 0 0 0 0 0 0 2 3 0 1 0 1 0", "1003\n2000\n0002\n3010\n1 0"} {
		fmt.Fprintln(questions, question)
		if got, err := lines.ReadString('\n'); got != "14\n" {
			t.Fatalf("%q: got %q, %v", question, got, err)
		}
	}
	questions.Close()
	if got := <-status; got != 0 {
		t.Errorf("exit status %d", got)
	}
}

func TestAnOutputThatFailsIsAnError(t *testing.T) {
	answers, stdout := io.Pipe()
	answers.Close()
	for _, args := range [][]string{{"query", "--live"}, {"query", "--live", example}, {"explain", "--live", "--json"}} {
		if got := run(args, strings.NewReader(example), stdout, io.Discard); got != exitError {
			t.Errorf("%v: exit status %d", args, got)
		}
	}
}
