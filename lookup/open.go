package lookup

import (
	"cmp"
	"context"
	"fmt"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/solved"
	"example.com/cardmatch/internal/engine/store"
)

// An Option adjusts [Open] or [OpenBytes].
type Option func(*options)

type options struct{ preload bool }

// Preload decodes the whole table as it opens, on all cores, so that no query pays for it.
// The whole game takes 70 MB.
func Preload() Option { return func(o *options) { o.preload = true } }

// Open reads the table at path into memory and checks it. It never creates, changes or locks
// a file, and the Table stays right whatever happens to the file afterwards.
//
// With [errors.Is], the error tells apart a file that is missing (fs.ErrNotExist), not a
// table (table.ErrNotTable), damaged (table.ErrDamaged) or too new (table.ErrTooNew).
func Open(path string, opts ...Option) (*Table, error) {
	file, err := store.Read(path)
	if err != nil {
		return nil, err
	}
	return newTable(file, opts), nil
}

// OpenBytes is [Open] for the bytes of a table file, as from go:embed or a download. It copies
// nothing, so data must not change until the Table is closed.
func OpenBytes(data []byte, opts ...Option) (*Table, error) {
	file, err := store.Parse("the data", data)
	if err != nil {
		return nil, err
	}
	return newTable(file, opts), nil
}

func newTable(file *store.File, opts []Option) *Table {
	var o options
	for _, opt := range opts {
		opt(&o)
	}
	return (*Table)(solved.New(file, o.preload))
}

// Build solves every board of up to maxPairs straight into memory, on all cores. maxPairs is
// from 1 to 8, and 0 means 8: the whole game, which takes 70 MB. If ctx is done first, Build
// stops and returns its error.
func Build(ctx context.Context, maxPairs int) (*Table, error) {
	if maxPairs < 0 || maxPairs > board.MaxPairs {
		return nil, fmt.Errorf("maxPairs is %d; it must be from 1 to %d, or 0 for all", maxPairs, board.MaxPairs)
	}
	t, err := solved.Build(ctx, cmp.Or(maxPairs, board.MaxPairs))
	return (*Table)(t), err
}
