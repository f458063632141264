package solved

import (
	"context"
	"runtime"
	"sync"

	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/sys/huge"
	"example.com/cardmatch/internal/sys/parallel"
)

// slabBlocks is how many blocks are allocated at once, so that they share huge pages.
const slabBlocks = 64

// A source is what an open Table decodes its blocks from, and into.
type source struct {
	file *store.File
	once [index.Blocks]sync.Once

	mu   sync.Mutex
	slab store.Rows // what is left of the newest slab
	used int        // the blocks handed out
}

func (s *source) newBlock() *store.Block {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.slab) == 0 {
		s.slab = huge.Make[store.Packed](min(slabBlocks, s.file.Blocks()-s.used) * index.BlockSlots)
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
	if s == nil || slot.Block() >= s.file.Blocks() {
		return 0
	}
	rows := t.decode(s, slot.Block())
	if rows == nil {
		return 0
	}
	if rows[slot.Offset()] == 0 {
		t.report(s.file.Missing(slot))
	}
	return rows[slot.Offset()]
}

// decode returns the rows of a block, or nil if it is damaged or the Table is closed.
func (t *Table) decode(s *source, block int) *store.Block {
	s.once[block].Do(func() {
		rows := s.newBlock()
		if err := s.file.Decode(block, rows); err != nil {
			t.report(err)
			return
		}
		t.blocks[block].Store(rows)
	})
	return t.blocks[block].Load()
}

func (t *Table) preload(s *source) {
	// No task fails: a damaged block is reported, just as without preloading.
	_ = parallel.Each(context.Background(), runtime.GOMAXPROCS(0), 0, s.file.Blocks(), func(_, block int) error {
		t.decode(s, block)
		return nil
	})
}

func (t *Table) report(damage error) { t.damage.CompareAndSwap(nil, &damage) }
