package solved

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/sys/huge"
	"example.com/cardmatch/internal/sys/parallel"
)

// slabBlocks is how many blocks are allocated at once, so that they share huge pages.
const slabBlocks = 64

// readAheadAfter is how many queries must wait for blocks of one layer to be decoded before
// another core starts on the rest. By then the program is likely to need them all.
const readAheadAfter = 16

// A source is all that a Table holds only while it is open.
type source struct {
	name     store.Name
	maxPairs int
	blocks   int
	census   *census.Census

	file *store.File // nil in a Table that was built, whose every once is done
	once [index.Blocks]sync.Once
	errs [index.Blocks]error // why a block did not decode

	waits [board.MaxPairs + 1]atomic.Uint64 // the queries that found no row, by layer

	mu   sync.Mutex
	slab store.Rows // what is left of the newest slab
	used int        // the blocks handed out
}

func (s *source) newBlock() *store.Block {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.slab) == 0 {
		s.slab = huge.Make[store.Packed](min(slabBlocks, s.blocks-s.used) * index.BlockSlots)
	}
	rows := s.slab.Block(0)
	s.slab = s.slab[len(rows):]
	s.used++
	return rows
}

// fetch returns the row at a slot, and decodes its block if need be. It returns zero if the
// Table has no such row: it is closed, covers too few pairs, or is damaged there.
func (t *Table) fetch(slot index.Slot) store.Packed {
	s := t.source.Load()
	if s == nil || slot.Block() >= s.blocks {
		return 0
	}
	pairs := index.Pairs(slot.Block())
	if waits := s.waits[pairs].Add(1); waits == readAheadAfter && runtime.GOMAXPROCS(0) > 1 {
		go t.readAhead(s, pairs)
	}
	rows, err := t.decode(s, slot.Block())
	if err != nil {
		return 0
	}
	if rows[slot.Offset()] == 0 {
		t.report(s.name.Missing(slot))
	}
	return rows[slot.Offset()]
}

// readAhead decodes a layer. It takes some milliseconds, and none once the Table is closed.
func (t *Table) readAhead(s *source, pairs int) {
	for block, end := index.Layer(pairs); block < end; block++ {
		// No query needs a block of nothing but holes, as many in the last layer are.
		if first := index.Slot(block * index.BlockSlots); t.index.HasBoard(first, first+index.BlockSlots) {
			_, _ = t.decode(s, block) // which reports any damage
		}
	}
}

// decode returns the rows of a block, unless it is damaged or the Table is closed.
func (t *Table) decode(s *source, block int) (*store.Block, error) {
	s.once[block].Do(func() {
		rows := s.newBlock()
		if err := s.file.Decode(block, rows); err != nil {
			s.errs[block] = err
			t.report(err)
			return
		}
		t.blocks[block].Store(rows)
	})
	if rows := t.blocks[block].Load(); rows != nil {
		return rows, nil
	}
	return nil, cmp.Or(s.errs[block], census.ErrNoTable)
}

// decodeAll decodes on all cores. It goes on past a bad block, and returns the first one's error.
func (t *Table) decodeAll(ctx context.Context, s *source) (store.Blocks, error) {
	blocks, errs := make(store.Blocks, s.blocks), make([]error, s.blocks)
	err := parallel.Each(ctx, runtime.GOMAXPROCS(0), 0, s.blocks, func(_, block int) error {
		blocks[block], errs[block] = t.decode(s, block)
		return nil
	})
	return blocks, cmp.Or(err, cmp.Or(errs...))
}

func (t *Table) report(damage error) { t.damage.CompareAndSwap(nil, &damage) }
