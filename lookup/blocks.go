package lookup

import (
	"context"
	"runtime"
	"sync"

	"example.com/cardmatch/internal/engine/board"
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
		s.slab = huge.Make[store.Row](min(slabBlocks, s.file.Blocks()-s.used) * index.BlockSlots)
	}
	rows := s.slab.Block(0)
	s.slab = s.slab[len(rows):]
	s.used++
	return rows
}

// decoded returns the row at a slot, or nil if its block is not decoded.
func (t *Table) decoded(slot index.Slot) *store.Row {
	if rows := t.blocks[slot.Block()].Load(); rows != nil {
		return &rows[slot.Offset()]
	}
	return nil
}

// row returns the values of p's board, as p has it turned, if the table has them.
func (t *Table) row(p board.Position) (values board.Row, ok bool) {
	s, pairs := t.source.Load(), p.Occupancy().Pairs()
	if s == nil || pairs > s.file.MaxPairs {
		return values, false
	}
	slot, turn := t.index.Locate(p.Board(), p.Occupancy())
	rows := t.decode(s, slot.Block())
	if rows == nil {
		return values, false
	}
	for c := range board.Cell(board.Cells) {
		nibble := rows[slot.Offset()].Nibble(turn.Cell(c))
		if nibble == 0 {
			t.report(s.file.Missing(slot))
			return values, false
		}
		values[c] = uint8(nibble + store.Bias(pairs))
	}
	return values, true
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
