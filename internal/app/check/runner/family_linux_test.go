package runner_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/cardmatch/internal/app/check/checktest"
	"example.com/cardmatch/internal/app/check/runner"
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
			program, err := runner.File(t.Context(), path)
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

func TestAnOldToolchainOrAStubIsAnError(t *testing.T) {
	for _, test := range []struct{ tool, script, file, want string }{
		{"python3", "echo Python 3.7.16", "py", "python3 is too old (Python 3.7.16); install Python 3.8"},
		{"python", "echo Python 2.7.18 >&2", "py", "python is too old (Python 2.7.18); install Python 3.8"},
		{"python3", "echo Python was not found >&2; exit 49", "py", `python3 is only a stub, or is broken: asked for its version, it said "Python was not found"`},
		{"python3", "exit", "py", "python3 is only a stub"},
		{"node", "echo v12.22.9", "js", "node is too old (v12.22.9); install Node.js 18"},
		{"java", `echo Picked up _JAVA_OPTIONS: -Xmx512m; echo 'java version "1.8.0_292"'`, "java", `java is too old (java version "1.8.0_292"); install a JDK`},
		{"java", "echo Unable to locate a Java Runtime. >&2; exit 1", "java", "java is only a stub"},
		{"java", `echo 'openjdk version "21" 2023-09-19'`, "java", "needs javac beside it"},
	} {
		dir := t.TempDir()
		t.Setenv("PATH", dir)
		if err := os.WriteFile(filepath.Join(dir, test.tool), []byte("#!/bin/sh\n"+test.script), 0o700); err != nil {
			t.Fatal(err)
		}
		if _, err := runner.File(t.Context(), "testdata/endings."+test.file); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got %v, want %s", test.script, err, test.want)
		}
	}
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
		program, err := runner.Command([]string{"sh", "-c", script})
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
