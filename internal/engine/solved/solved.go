// Package solved is an open table: the solved game in memory. Package lookup is its public
// face, and the command and the server use it directly for what only they need.
package solved

import (
	"sync/atomic"

	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
)

// A Table is a lookup.Table.
type Table struct {
	index  *index.Index // nil in the zero Table
	blocks [index.Blocks]atomic.Pointer[store.Block]
	source atomic.Pointer[source] // nil once closed

	_         [128]byte // keeps the counter off the cache lines that every query reads
	fallbacks atomic.Uint64
	damage    atomic.Pointer[error]
}

// New returns a Table that decodes the blocks of file: all at once, or each when it is needed.
func New(file *store.File, preload bool) *Table {
	t, s := &Table{index: index.Shared()}, &source{file: file}
	t.source.Store(s)
	if preload {
		t.preload(s)
	}
	return t
}

// Fallbacks counts the values that the live solver gave.
func (t *Table) Fallbacks() uint64 { return t.fallbacks.Load() }

// Damage returns the first damage that was met, or nil.
func (t *Table) Damage() error {
	if damage := t.damage.Load(); damage != nil {
		return *damage
	}
	return nil
}

// Close lets go of the table's memory.
func (t *Table) Close() {
	if s := t.source.Swap(nil); s != nil {
		for i := range t.blocks {
			// Wait for a decode under way, and forbid any later one.
			s.once[i].Do(func() {})
			t.blocks[i].Store(nil)
		}
	}
}
