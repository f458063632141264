//go:build unix

package lookup_test

import (
	"errors"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"

	"example.com/cardmatch/lookup"
	"example.com/cardmatch/table"
)

func TestOpenDoesNotWaitOnANamedPipe(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	must(0, unix.Mkfifo(path, 0o666))
	if _, err := lookup.Open(path); !errors.Is(err, table.ErrNotTable) {
		t.Errorf("got %v", err)
	}
}
