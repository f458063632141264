//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"example.com/cardmatch/table"
)

func TestAKilledGenLeavesAWholeTableAndNoPile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "table.db")
	gen := func() *exec.Cmd { return exec.Command("cardmatch", "gen", "--table", path, "--max-pairs", "3") }
	start := time.Now()
	if err := gen().Run(); err != nil {
		t.Fatal(err)
	}
	// The moments only spread the signals over a run; any moment must do.
	const tries = 40
	step := min(time.Since(start), 200*time.Millisecond) / tries
	for i := range tries {
		cmd := gen()
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		time.Sleep(time.Duration(i) * step)
		_ = cmd.Process.Signal([]os.Signal{syscall.SIGKILL, os.Interrupt}[i%2])
		_ = cmd.Wait()
		if _, err := table.Describe(path); err != nil {
			t.Fatal(err)
		}
	}
	err := gen().Run()
	if entries, _ := os.ReadDir(dir); err != nil || len(entries) != 1 {
		t.Errorf("%v; the directory holds %v", err, entries)
	}
}
