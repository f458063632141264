package store

import (
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

// open waits out the moment in which a new table is renamed to path: Windows lets nobody
// open it then. robustio.ReadFile does the same, but would read all of a file of any size.
func open(path string) (*os.File, error) {
	for pause := time.Millisecond; ; pause *= 2 {
		f, err := os.Open(path)
		if !robustio.IsEphemeralError(err) || errors.Is(err, fs.ErrNotExist) || pause > time.Second {
			return f, err
		}
		time.Sleep(pause)
	}
}
