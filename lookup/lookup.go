// Package lookup answers from a table in constant time, and with the live solver where
// the table cannot.
package lookup

import (
	"slices"
	"unsafe"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/dp"
	"example.com/cardmatch/internal/engine/solved"
	"example.com/cardmatch/internal/engine/store"
)

// A Table answers questions about positions. All its methods are safe for concurrent use.
// The zero Table has no file, and answers live.
//
// The first query that needs a block of the table decodes it. After that, queries take
// no lock and do not allocate.
type Table solved.Table

func (t *Table) engine() *solved.Table { return (*solved.Table)(t) }

// An Option adjusts [Open].
type Option func(*options)

type options struct{ preload bool }

// Preload makes Open decode the whole table, on all cores, so that no query pays for it.
// The whole game takes 70 MB.
func Preload() Option { return func(o *options) { o.preload = true } }

// Open checks the table at path and reads it into memory. It never creates or changes a
// file, and the Table stays right whatever happens to the file afterwards.
//
// With [errors.Is], the error tells apart a file that is missing (fs.ErrNotExist), not a
// table (table.ErrNotTable), damaged (table.ErrDamaged) or too new (table.ErrTooNew).
func Open(path string, opts ...Option) (*Table, error) {
	var o options
	for _, opt := range opts {
		opt(&o)
	}
	file, err := store.Read(path)
	if err != nil {
		return nil, err
	}
	return (*Table)(solved.New(file, o.preload)), nil
}

// MinKeys returns the fewest keys that clear the board.
func (t *Table) MinKeys(p game.Position) int {
	keys, _ := t.engine().Answer(board.Position(p))
	return keys
}

// AppendMinKeys appends the fewest keys of each position to dst. Its reads of memory
// overlap, so on larger boards it is faster than [Table.MinKeys] on each.
func (t *Table) AppendMinKeys(dst []int, ps []game.Position) []int {
	n := len(dst)
	dst = slices.Grow(dst, len(ps))[:n+len(ps)]
	// The two types of position have one layout. A copy would add to every answer's time.
	t.engine().Batch(unsafe.Slice((*board.Position)(unsafe.SliceData(ps)), len(ps)), dst[n:], nil)
	return dst
}

// Solve returns a shortest sequence of keys that clears the board: the same as the live
// solver's.
func (t *Table) Solve(p game.Position) []game.Key {
	return dp.Line[game.Key](board.Position(p), func(q board.Position) int { return t.MinKeys(game.Position(q)) })
}

// Covers reports whether the table answers p, rather than the live solver.
func (t *Table) Covers(p game.Position) bool {
	_, ok := t.engine().Stored(board.Position(p))
	return ok
}

// Stats says what a Table has met since it was opened.
type Stats struct {
	// Fallbacks counts the values that the live solver gave.
	Fallbacks uint64
	// Damage is the first block that did not decode, as a table.ErrDamaged, or else nil.
	// The live solver answers for such a block.
	Damage error
}

// Stats returns the counts so far.
func (t *Table) Stats() Stats {
	return Stats{Fallbacks: t.engine().Fallbacks(), Damage: t.engine().Damage()}
}

// Close lets go of the table's memory. Queries that are under way finish, and later ones
// are answered live. It may be called more than once, and always returns nil.
func (t *Table) Close() error {
	t.engine().Close()
	return nil
}
