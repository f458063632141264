// Package solved keeps the rows of an open table in memory. It decodes each block when that is
// first needed, and gives all the memory back on Close.
//
// Readers take no lock, even against Close. A block is published only when it is whole, and from
// then on each of its rows reads either right, or as zero once the memory has been given back.
// Zero is a hole, so a late reader learns only that the table lacks the row.
package solved

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/layers"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/engine/verify"
	"example.com/cardmatch/internal/sys"
)

// ErrClosed is the error of a question about all of a table that holds nothing.
var ErrClosed = errors.New("the table is closed, or was never opened")

// Rows is the rows of all boards of up to MaxPairs. It is safe for concurrent use.
type Rows struct {
	blocks [index.Blocks]atomic.Pointer[store.Block]

	Name     store.Name
	MaxPairs int
	Index    *index.Index

	source atomic.Pointer[source] // nil once closed
	memory *sys.Mapping           // keeps the addresses of the blocks valid, also once closed
	damage atomic.Pointer[error]
}

// New returns Rows that decode the blocks of file, and close it when they are closed.
func New(file *store.File) *Rows {
	r, _ := newRows(file.Name, file.MaxPairs, file)
	return r
}

func newRows(name store.Name, maxPairs int, file *store.File) (*Rows, *source) {
	r, s := &Rows{Name: name, MaxPairs: maxPairs, Index: index.Shared()}, &source{file: file}
	s.room, r.memory = sys.Map[store.Packed](r.Blocks() * index.BlockSlots)
	r.source.Store(s)
	return r, s
}

// Build solves the boards of up to maxPairs straight into memory, on all cores.
func Build(ctx context.Context, maxPairs int) (*Rows, error) {
	r, s := newRows("the table", maxPairs, nil)
	if err := layers.Solve(ctx, s.room, runtime.GOMAXPROCS(0), nil); err != nil {
		r.Close()
		return nil, err
	}
	for block := range r.Blocks() {
		s.once[block].Do(func() { r.blocks[block].Store(s.room.Block(block)) })
	}
	return r, nil
}

// Blocks returns the number of blocks.
func (r *Rows) Blocks() int {
	_, end := index.Layer(r.MaxPairs)
	return end
}

// Peek returns the row at a slot, or zero if its block is not decoded.
func (r *Rows) Peek(slot index.Slot) (row store.Packed) {
	if rows := r.blocks[slot.Block()].Load(); rows != nil {
		row = rows[slot.Offset()]
	}
	runtime.KeepAlive(r)
	return row
}

// PeekRun is [Rows.Peek] for the slots from first on, within one block. Dst must be zero.
func (r *Rows) PeekRun(dst []store.Packed, first index.Slot) {
	if rows := r.blocks[first.Block()].Load(); rows != nil {
		// Unlike copy, this reads each row whole, though its memory be given back just then.
		for i, row := range rows[first.Offset():][:len(dst)] {
			dst[i] = row
		}
	}
	runtime.KeepAlive(r)
}

// Row returns the row of the canonical board at a slot, and decodes its block if need be. It
// returns zero if the table is closed, covers too few pairs, or is damaged there.
func (r *Rows) Row(slot index.Slot) store.Packed {
	if row := r.Peek(slot); row != 0 {
		return row
	}
	return r.fetch(slot)
}

// Prefetch sets at[i] to the location of the board of ps[i], and starts to bring the rows there
// into the processor's cache.
func (r *Rows) Prefetch(ps []game.Position, at []index.Location) {
	index.LocateAll(r.Index, ps, at, &r.blocks)
}

// Prove is [verify.Table] on these rows.
func (r *Rows) Prove(ctx context.Context, progress func(done float64)) (verify.Proof, error) {
	if err := r.DecodeAll(ctx); err != nil {
		return verify.Proof{}, err
	}
	proof, err := verify.Table(ctx, r.Name, r.MaxPairs, r.Peek, progress)
	return proof, r.Blame(err)
}

// Blame returns err, which was found in the rows, unless they have been closed: that makes
// sound rows look like holes.
func (r *Rows) Blame(err error) error {
	if err != nil && r.source.Load() == nil {
		return ErrClosed
	}
	return err
}

// Damage returns the first damage that decoding or [Rows.Row] met, or nil.
func (r *Rows) Damage() error {
	if damage := r.damage.Load(); damage != nil {
		return *damage
	}
	return nil
}

// Close waits for the blocks that are being decoded, and gives the memory back.
func (r *Rows) Close() {
	s := r.source.Swap(nil)
	if s == nil {
		return
	}
	for block := range r.blocks {
		s.once[block].Do(func() {}) // which also forbids any later decoding
		r.blocks[block].Store(nil)
	}
	r.memory.Release()
	if s.file != nil {
		s.file.Close()
	}
}
