// Package solved is an open table: the solved game in memory. Package lookup is its public
// face, and the command and the server use it directly for what only they need.
package solved

import (
	"context"
	"runtime"
	"sync/atomic"

	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/layers"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/engine/verify"
	"example.com/cardmatch/internal/sys/huge"
)

// A Table is a lookup.Table. A nil *Table acts as the zero Table.
type Table struct {
	index  *index.Index // nil in the zero Table
	blocks [index.Blocks]atomic.Pointer[store.Block]
	source atomic.Pointer[source] // nil once closed

	_         [128]byte // keeps the counter off the cache lines that every query reads
	fallbacks atomic.Uint64
	damage    atomic.Pointer[error]
}

func newTable(s *source) *Table {
	t := &Table{index: index.Shared()}
	_, s.blocks = index.Layer(s.maxPairs)
	s.census = census.New(s.name, s.maxPairs, func(block int) (*store.Block, error) { return t.decode(s, block) })
	t.source.Store(s)
	return t
}

// New returns a Table that decodes the blocks of file: all at once, or each when it is needed.
func New(file *store.File, preload bool) *Table {
	s := &source{name: file.Name, maxPairs: file.MaxPairs, file: file}
	t := newTable(s)
	if preload {
		// A damaged block is reported, just as without preloading.
		_, _ = t.decodeAll(context.Background(), s)
	}
	return t
}

// Build solves the boards of up to maxPairs straight into a Table, on all cores.
func Build(ctx context.Context, maxPairs int) (*Table, error) {
	s := &source{name: "the table", maxPairs: maxPairs}
	t := newTable(s)
	rows := store.Rows(huge.Make[store.Packed](s.blocks * index.BlockSlots))
	if err := layers.Solve(ctx, rows, runtime.GOMAXPROCS(0), nil); err != nil {
		return nil, err
	}
	for block := range s.blocks {
		s.once[block].Do(func() { t.blocks[block].Store(rows.Block(block)) })
	}
	return t, nil
}

// open returns the source of a Table, or nil if it holds nothing.
func (t *Table) open() *source {
	if t == nil {
		return nil
	}
	return t.source.Load()
}

// MaxPairs returns the most pairs that the Table covers, or 0 if it holds nothing.
func (t *Table) MaxPairs() int {
	if s := t.open(); s != nil {
		return s.maxPairs
	}
	return 0
}

// Census returns what counts the Table's positions and draws from them.
func (t *Table) Census() *census.Census {
	if s := t.open(); s != nil {
		return s.census
	}
	return nil
}

// Prove is [verify.Table] on the values that the Table answers from.
func (t *Table) Prove(ctx context.Context, progress func(done float64)) (verify.Proof, error) {
	s := t.open()
	if s == nil {
		return verify.Proof{}, census.ErrNoTable
	}
	blocks, err := t.decodeAll(ctx, s)
	if err != nil {
		return verify.Proof{}, err
	}
	return verify.Table(ctx, s.name, blocks, progress)
}

// Fallbacks counts the values that the live solver gave.
func (t *Table) Fallbacks() uint64 {
	if t == nil {
		return 0
	}
	return t.fallbacks.Load()
}

// Damage returns the first damage that was met, or nil.
func (t *Table) Damage() error {
	if t == nil {
		return nil
	}
	if damage := t.damage.Load(); damage != nil {
		return *damage
	}
	return nil
}

// Close lets go of the table's memory, which is collected once nothing reads it.
func (t *Table) Close() {
	s := t.open()
	if s == nil {
		return
	}
	for i := range t.blocks {
		// Wait for a decode under way, and forbid any later one.
		s.once[i].Do(func() {})
		t.blocks[i].Store(nil)
	}
	t.source.Store(nil)
}
