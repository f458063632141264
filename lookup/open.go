package lookup

import (
	"cmp"
	"context"
	"fmt"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/internal/engine/solved"
	"example.com/cardmatch/internal/engine/store"
)

// An Option adjusts [Open] or [OpenBytes].
type Option func(*options)

type options struct{ preload bool }

// Preload decodes the whole table as it opens, on all cores, so that no query pays for it.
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
	return open(file, opts), nil
}

// OpenBytes is [Open] for the bytes of a table file, as from go:embed or a download. It copies
// nothing, so data must not change until the Table is closed.
func OpenBytes(data []byte, opts ...Option) (*Table, error) {
	file, err := store.Parse("the data", data)
	if err != nil {
		return nil, err
	}
	return open(file, opts), nil
}

func open(file *store.File, opts []Option) *Table {
	var o options
	for _, opt := range opts {
		opt(&o)
	}
	rows := solved.New(file)
	if o.preload {
		_ = rows.DecodeAll(context.Background()) // Stats reports a damaged block, as without Preload
	}
	return newTable(rows)
}

func newTable(rows *solved.Rows) *Table {
	t := &Table{rows: rows}
	t.census.Store(census.New(rows))
	return t
}

// Build solves every board of up to maxPairs straight into memory, on all cores. maxPairs is
// from 1 to 8, and 0 means 8: the whole game. If ctx is done first, Build stops and
// returns its error.
func Build(ctx context.Context, maxPairs int) (*Table, error) {
	if maxPairs < 0 || maxPairs > board.MaxPairs {
		return nil, fmt.Errorf("maxPairs is %d; it must be from 1 to %d, or 0 for all", maxPairs, board.MaxPairs)
	}
	rows, err := solved.Build(ctx, cmp.Or(maxPairs, board.MaxPairs))
	if err != nil {
		return nil, err
	}
	return newTable(rows), nil
}

// MaxPairs returns the most pairs on any board that the table covers. It is 0 for a Table
// that holds nothing.
func (t *Table) MaxPairs() int {
	if t.Census() == nil {
		return 0
	}
	return t.rows.MaxPairs
}

// Close gives the table's memory back: at once on Linux, and elsewhere to the collector. It is safe
// at any time. Queries that are under way, and later ones, get what they still need from the live
// solver, and a proof that is under way fails. It may be called more than once, and always returns nil.
func (t *Table) Close() error {
	if !t.empty() {
		t.census.Store(nil)
		t.rows.Close()
	}
	return nil
}
