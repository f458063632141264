// Package lookup answers from a table in constant time, and with the live solver where
// the table cannot.
package lookup

import (
	"slices"
	"sync/atomic"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/app/play"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/dp"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/sys/cpu"
	"example.com/cardmatch/solver"
)

// A Table answers questions about positions. All its methods are safe for concurrent use.
// The zero Table has no file, and answers live.
//
// The first query that needs a block of the table decodes it. After that, queries take
// no lock and do not allocate.
type Table struct {
	index  *index.Index // nil in the zero Table
	blocks [index.Blocks]atomic.Pointer[store.Block]
	source atomic.Pointer[source] // nil once closed

	_         [128]byte // keeps the counter off the cache lines that every query reads
	fallbacks atomic.Uint64
	damage    atomic.Pointer[error]
}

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
	t, s := &Table{index: index.Shared()}, &source{file: file}
	t.source.Store(s)
	if o.preload {
		t.preload(s)
	}
	return t, nil
}

// MinKeys returns the fewest keys that clear the board.
func (t *Table) MinKeys(p game.Position) int {
	b := board.Position(p)
	if _, up := b.FaceUp(); !up && t.index != nil {
		slot, turn := t.index.Locate(b.Board(), b.Occupancy())
		if row, cell := t.decoded(slot), turn.Cell(b.Cursor()); row != nil && row.Nibble(cell) != 0 {
			return row.Nibble(cell) + store.Bias(p.Pairs())
		}
	}
	return t.minKeysCold(p)
}

// AppendMinKeys appends the fewest keys of each position to dst. Its reads of memory
// overlap, so on larger boards it is faster than [Table.MinKeys] on each.
func (t *Table) AppendMinKeys(dst []int, ps []game.Position) []int {
	dst = slices.Grow(dst, len(ps))
	for chunk := range slices.Chunk(ps, chunkSize) {
		n := len(dst)
		dst = dst[:n+len(chunk)]
		t.answerChunk(dst[n:], chunk)
	}
	return dst
}

// chunkSize is enough positions for the first row to arrive before the last is ranked.
const chunkSize = 64

func (t *Table) answerChunk(answers []int, ps []game.Position) {
	// Rank every position before reading any row, so that the cache misses overlap.
	var rows [chunkSize]*store.Row
	var cells [chunkSize]board.Cell
	for i, p := range ps {
		b := board.Position(p)
		if _, up := b.FaceUp(); up || t.index == nil {
			continue
		}
		slot, turn := t.index.Locate(b.Board(), b.Occupancy())
		rows[i], cells[i] = t.decoded(slot), turn.Cell(b.Cursor())
		cpu.Prefetch((*uint64)(rows[i]))
	}
	for i := range ps {
		if row := rows[i]; row != nil && row.Nibble(cells[i]) != 0 {
			answers[i] = row.Nibble(cells[i]) + store.Bias(ps[i].Pairs())
		} else {
			answers[i] = t.minKeysCold(ps[i])
		}
	}
}

// minKeysCold answers what one read of a decoded block does not.
func (t *Table) minKeysCold(p game.Position) int {
	if keys, ok := t.stored(board.Position(p)); ok {
		return keys
	}
	t.fallbacks.Add(1)
	return solver.MinKeys(p)
}

// stored returns the value of p, if the table has all the rows that it needs.
func (t *Table) stored(p board.Position) (keys int, ok bool) {
	values, ok := t.row(p)
	if _, up := p.FaceUp(); !up || !ok {
		return int(values[p.Cursor()]), ok
	}
	keys = dp.FaceUp(p, values, func(cleared board.Position) (values board.Row) {
		values, ok = t.row(cleared)
		return values
	})
	return keys, ok
}

// Solve returns a shortest sequence of keys that clears the board: the same as the live
// solver's.
func (t *Table) Solve(p game.Position) []game.Key { return play.Values(t.MinKeys).Line(p) }

// Covers reports whether the table answers p, rather than the live solver.
func (t *Table) Covers(p game.Position) bool {
	_, ok := t.stored(board.Position(p))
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
	stats := Stats{Fallbacks: t.fallbacks.Load()}
	if damage := t.damage.Load(); damage != nil {
		stats.Damage = *damage
	}
	return stats
}

// Close lets go of the table's memory. Queries that are under way finish, and later ones
// are answered live. It may be called more than once, and always returns nil.
func (t *Table) Close() error {
	if s := t.source.Swap(nil); s != nil {
		for i := range t.blocks {
			// Wait for a decode under way, and forbid any later one.
			s.once[i].Do(func() {})
			t.blocks[i].Store(nil)
		}
	}
	return nil
}
