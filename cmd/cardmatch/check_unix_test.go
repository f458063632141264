//go:build unix

package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"example.com/cardmatch/internal/check/checktest"
)

// stopsTheChecker ends at once, and leaves a child to answer. The child does so while the
// checker is stopped, for longer than the checker waits on a process that has ended.
const stopsTheChecker = `
import os, signal, time
checker, parent = os.getppid(), os.getpid()
input()
wait, go = os.pipe()
if os.fork():
    os.read(wait, 1)
    os._exit(0)
os.setsid()
os.write(go, b".")
while os.getppid() == parent:
    time.sleep(0.01)
time.sleep(0.1)
os.kill(checker, signal.SIGSTOP)
time.sleep(0.1)
print(14, flush=True)
time.sleep(2.5)
os.kill(checker, signal.SIGCONT)
`

func TestAnAnswerThatCameWhileTheCheckerWasStoppedCounts(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for seconds")
	}
	t.Parallel()
	cmd := exec.Command("cardmatch", "check", "--json", "--cases", "-", "--", "python3", checktest.Solution(t, "a.py", stopsTheChecker))
	cmd.Stdin = strings.NewReader(example)
	// With no note, it did not even need a second try.
	if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), `"notes":[]`) {
		t.Errorf("%v: %s", err, out)
	}
}

func TestQuitClearsUpAndSaysWhatWasCovered(t *testing.T) {
	t.Parallel()
	const text = `function solution(board) {
		if (board[0][0] === 1 && board[0][1] === 1) return 3;
		process.kill(process.ppid, "SIGQUIT");
		for (;;);
	}`
	const quick, endless = "1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n", "0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 0 0\n"
	temp := t.TempDir()
	cmd := exec.Command("cardmatch", "check", "--cases", "-", checktest.Solution(t, "a.js", text))
	cmd.Stdin, cmd.Env = strings.NewReader(quick+quick+endless), append(cmd.Environ(), "TMPDIR="+temp, "GOMAXPROCS=1")
	out, _ := cmd.Output()
	left, _ := os.ReadDir(temp)
	if said := strings.Join(strings.Fields(string(out)), " "); cmd.ProcessState.ExitCode() != exitInterrupted || len(left) > 0 ||
		!strings.HasPrefix(said, "Interrupted") || !strings.Contains(said, "1 pair 2 as given") {
		t.Errorf("%v, leaving %v:\n%s", cmd.ProcessState, left, out)
	}
}
