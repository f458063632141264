package solved

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/sys"
)

// readAheadAfter is how many queries must wait for blocks of one layer to be decoded before
// another core starts on the rest. By then the program is likely to need them all.
const readAheadAfter = 16

// A source is all that Rows hold only while they are open.
type source struct {
	file *store.File // nil in Rows that were built, whose every once is done
	once [index.Blocks]sync.Once
	errs [index.Blocks]error // why a block did not decode

	// Blocks take their room in the order in which they are needed, so that few fill few pages.
	room store.Rows
	used atomic.Int32

	waits [board.MaxPairs + 1]atomic.Uint64 // the queries that found no row, by layer
}

// fetch is [Rows.Row] for a slot that held zero.
func (r *Rows) fetch(slot index.Slot) store.Packed {
	s, pairs := r.source.Load(), index.Pairs(slot.Block())
	if s == nil || pairs > r.MaxPairs {
		return 0
	}
	if waits := s.waits[pairs].Add(1); waits == readAheadAfter && runtime.GOMAXPROCS(0) > 1 {
		go r.readAhead(pairs)
	}
	if r.Decode(slot.Block()) != nil {
		return 0
	}
	row := r.Peek(slot)
	if row == 0 && r.source.Load() != nil {
		r.report(r.Name.Missing(slot))
	}
	return row
}

// readAhead decodes a layer, which takes some milliseconds.
func (r *Rows) readAhead(pairs int) {
	for block, end := index.Layer(pairs); block < end; block++ {
		// No query needs a block of nothing but holes, as many in the last layer are.
		if first := index.Slot(block * index.BlockSlots); r.Index.HasBoard(first, first+index.BlockSlots) {
			_ = r.Decode(block) // which reports any damage
		}
	}
}

// Decode decodes a block, unless that has been done. The error is its damage, or ErrClosed.
func (r *Rows) Decode(block int) error {
	s := r.source.Load()
	if s == nil {
		return ErrClosed
	}
	s.once[block].Do(func() {
		rows := s.room.Block(int(s.used.Add(1)) - 1)
		if s.errs[block] = s.file.Decode(block, rows); s.errs[block] != nil {
			r.report(s.errs[block])
			return
		}
		r.blocks[block].Store(rows)
	})
	return s.errs[block]
}

// DecodeAll decodes on all cores. It goes on past a bad block, and returns the first one's error.
func (r *Rows) DecodeAll(ctx context.Context) error {
	errs := make([]error, r.Blocks())
	err := sys.Parallel(ctx, runtime.GOMAXPROCS(0), 0, r.Blocks(), func(_, block int) error {
		errs[block] = r.Decode(block)
		return nil
	})
	return cmp.Or(err, cmp.Or(errs...))
}

func (r *Rows) report(damage error) { r.damage.CompareAndSwap(nil, &damage) }
