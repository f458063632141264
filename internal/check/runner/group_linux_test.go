package runner_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/cardmatch/internal/check/checktest"
	"example.com/cardmatch/internal/check/runner"
)

// spawner starts a child, and a daemon that leaves the session and loses its parent. It
// lists them, and itself, in a file beside it. Then it answers, or on cell 1 hangs.
const spawner = `
import os, subprocess, time
def solution(board, r, c):
    child = subprocess.Popen(["sleep", "600"])
    daemon = subprocess.check_output("sleep 600 >/dev/null & echo $!", shell=True, start_new_session=True)
    with open(__file__ + ".new", "w") as file:
        print(os.getpid(), child.pid, int(daemon), file=file)
    os.rename(__file__ + ".new", __file__ + ".pids")
    time.sleep(600 * c)
    return 14
`

func TestNothingOutlivesTheProgram(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for a daemon's pipe")
	}
	for cell, name := range []string{"finished", "interrupted"} {
		t.Run(name, func(t *testing.T) {
			path := checktest.Solution(t, "spawner.py", spawner)
			temp := t.TempDir()
			t.Setenv("TMPDIR", temp)
			program, err := runner.Build(t.Context(), path, ample)
			if err != nil {
				t.Fatal(err)
			}
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			if name == "interrupted" {
				go func() {
					for ctx.Err() == nil && !exists(path+".pids") {
						time.Sleep(10 * time.Millisecond)
					}
					cancel()
				}()
			}
			worker := program.NewWorker(ample)
			outcomes, err := worker.Ask(ctx, at(cell))
			if errors.Is(err, context.Canceled) != (name == "interrupted") {
				t.Errorf("got %s", describe(outcomes, err))
			}
			worker.Close()
			if err := program.Close(); err != nil {
				t.Error(err)
			}

			pids, err := os.ReadFile(path + ".pids")
			if err != nil {
				t.Fatal(err)
			}
			for pid := range strings.FieldsSeq(string(pids)) {
				if exists("/proc/" + pid) {
					t.Errorf("process %s of %s is still there", pid, pids)
				}
			}
			if left, _ := filepath.Glob(filepath.Join(temp, "*")); len(left) > 0 {
				t.Errorf("left behind: %v", left)
			}
		})
	}
}

func TestABrokenToolchainIsBlamedInPlaceOfTheFile(t *testing.T) {
	for _, test := range []struct{ tool, script, file, want string }{
		{"python3", "echo Python was not found >&2; exit 49", "py", "Python was not found\nIt takes Python 3.8 or later"},
		{"python", "exit", "py", "(exit status 0)\nIt takes Python 3.8 or later"},
		{"node", "echo cannot open /dev/fd/3 >&2; exit 1", "js", "/dev/fd/3\nIt takes Node.js 18"},
		{"java", "echo Unable to locate a Java Runtime. >&2; exit 1", "java", "Java Runtime.\nIt takes a JDK"},
		{"g++", "echo cardmatch_solution.cpp:1: vector: No such file; exit 1", "cpp", "No such file\nIt takes GCC"},
	} {
		dir := t.TempDir()
		t.Setenv("PATH", dir)
		if err := os.WriteFile(filepath.Join(dir, test.tool), []byte("#!/bin/sh\n"+test.script), 0o700); err != nil {
			t.Fatal(err)
		}
		got := describe(nil, errorOf(runner.Build(t.Context(), "testdata/endings."+test.file, ample)))
		if !strings.HasPrefix(got, "error: this machine cannot") || !strings.Contains(got, test.want) || strings.Contains(got, "endings") {
			t.Errorf("%s: got %s, want %s", test.script, got, test.want)
		}
	}
}

func TestAStubGivesWayToAToolchainThatWorks(t *testing.T) {
	checktest.Solution(t, "a.js", "")
	node, _ := exec.LookPath("node")
	dir := t.TempDir()
	if err := errors.Join(os.WriteFile(filepath.Join(dir, "node"), []byte("#!/bin/sh\nexit 1"), 0o700), os.Symlink(node, filepath.Join(dir, "nodejs"))); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir)
	expect(t, "a.js", "function solution() { return 14; }", fourteen)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func TestACommandThatFloodsOrNeverReadsIsBounded(t *testing.T) {
	for script, want := range map[string]string{
		`tr '\0' x </dev/zero`:            "other xxx",
		`yes no >&2`:                      "timeout: ",
		`echo oops >&2; sleep 600 & exit`: "oops",
	} {
		program, err := runner.NewCommand([]string{"sh", "-c", script})
		if err != nil {
			t.Fatal(err)
		}
		worker := program.NewWorker(200 * time.Millisecond)
		if got := describe(worker.Ask(t.Context(), at(0))); !strings.Contains(got, want) || len(got) > 500 {
			t.Errorf("%s: got %s, want %s", script, got, want)
		}
		worker.Close()
		if err := program.Close(); err != nil {
			t.Error(err)
		}
	}
}
