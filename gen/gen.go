// Package gen solves the game and writes the table.
//
// It solves the boards layer by layer from the empty board up. Clearing
// a pair leads to the layer below, which is the memo. Each layer is solved and compressed in
// parallel. The machinery is in internal/engine/layers and internal/engine/store.
package gen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/writer"
)

// Options adjusts [Generate]. The zero value means the whole game on every core.
type Options struct {
	// MaxPairs limits the table to boards of up to so many pairs, from 1 to 8. 0 means 8.
	MaxPairs int
	// Workers is the number of goroutines that solve. 0 means GOMAXPROCS.
	// The table is the same for any number.
	Workers int
	// Force allows replacing a file that is not a table, or a table of a newer format.
	Force bool
	// Progress, if set, is told the number of canonical boards solved so far and the
	// share of the work done, from 0 to 1. Calls do not overlap.
	Progress func(boards int, done float64)
}

// Generate writes a table to path, and makes its directory if need be. The new table
// appears whole or not at all: after an error, a cancelled ctx or a crash, the file that
// was there is as it was.
//
// It replaces a table, whole or damaged, or an empty file. For anything else it returns
// table.ErrNotTable or table.ErrTooNew, unless opts.Force is set.
func Generate(ctx context.Context, path string, opts Options) error {
	switch {
	case path == "":
		return errors.New("the table's path is empty")
	case opts.MaxPairs < 0 || opts.MaxPairs > board.MaxPairs:
		return fmt.Errorf("option MaxPairs is %d; it must be from 1 to %d, or 0 for all", opts.MaxPairs, board.MaxPairs)
	case opts.Workers < 0:
		return fmt.Errorf("option Workers is %d; it must be at least 1, or 0 for every core", opts.Workers)
	}
	opts.MaxPairs = cmp.Or(opts.MaxPairs, board.MaxPairs)
	opts.Workers = cmp.Or(opts.Workers, runtime.GOMAXPROCS(0))

	// Every check and the write go to this one file, wherever the links on the way lead.
	file, err := writer.Resolve(path)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	if err := writer.CheckReplace(file, opts.Force); err != nil {
		return err
	}
	if err := writer.Prepare(file); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	blocks, err := solve(ctx, opts)
	if err != nil {
		return err
	}
	// Someone may have put a file there in the meantime.
	if err := writer.CheckReplace(file, opts.Force); err != nil {
		return err
	}
	if err := writer.Write(ctx, file, blocks); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}
