package census

import (
	"iter"
	"math"
	"math/bits"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/dp"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
)

const (
	groupSlots  = 64
	blockGroups = index.BlockSlots / groupSlots
	levels      = 16
)

// A group is some slots in a run. Positions are counted for each group, so that a draw scans just one.
//
// Nearly every board has 8 twins. A group knows which do not, so the scan reads only rows, and
// works out the board of only the slot that it picks.
type group struct {
	positions [levels]uint16 // by their level
	holes     uint64         // a bit for each slot
	symmetric uint64         // and for each whose board has fewer twins
}

// twinsAt returns the number of twins of the board at a slot, given its group's symmetric slots.
func twinsAt(slot index.Slot, symmetric uint64) int {
	if symmetric>>(slot%groupSlots)&1 == 0 {
		return board.Symmetries
	}
	return countTwins(slot)
}

func countTwins(slot index.Slot) int { return index.Shared().Twins(index.Shared().At(slot)) }

// A tally counts the cells of a row by their level: a byte for each of the lower eight levels, and
// for each of the upper eight.
type tally struct{ low, high *store.Scale }

func newTally() tally {
	return tally{
		store.NewScale(func(level int) uint64 { return uint64(1-level/8) << (level % 8 * 8) }),
		store.NewScale(func(level int) uint64 { return uint64(level/8) << (level % 8 * 8) }),
	}
}

// countBlock fills in the groups of a block that has been decoded.
func (l *layer) countBlock(block int, t tally) error {
	first := index.Slot(block * index.BlockSlots)
	for run := range l.rows.Index.Exceptions(block) {
		for slot := run.First; slot < run.End; slot = slot | (groupSlots - 1) + 1 {
			g := &l.groups[(slot-l.first)/groupSlots]
			slots := uint64(math.MaxUint64) >> (groupSlots - min(run.End-slot, groupSlots)) << (slot % groupSlots)
			if run.Twins == 0 {
				g.holes |= slots
			} else {
				g.symmetric |= slots
			}
		}
	}
	for slot := first; slot < first+index.BlockSlots; slot += groupSlots {
		if err := l.countGroup(slot, t); err != nil {
			return err
		}
	}
	return nil
}

func (l *layer) countGroup(first index.Slot, t tally) error {
	// A byte is too small for a group's count, so the even and the odd ones go to words of their own.
	const evenBytes = 0x00ff_00ff_00ff_00ff
	var lowEven, lowOdd, highEven, highOdd uint64
	g := &l.groups[(first-l.first)/groupSlots]
	for rest := ^g.holes; rest != 0; rest &= rest - 1 {
		slot := first + index.Slot(bits.TrailingZeros64(rest))
		row := l.rows.Peek(slot)
		if row == 0 {
			return l.rows.Name.Missing(slot)
		}
		twins, low, high := uint64(twinsAt(slot, g.symmetric)), t.low.Weigh(row), t.high.Weigh(row)
		lowEven, lowOdd = lowEven+low&evenBytes*twins, lowOdd+low>>8&evenBytes*twins
		highEven, highOdd = highEven+high&evenBytes*twins, highOdd+high>>8&evenBytes*twins
	}
	for i := range 4 {
		g.positions[2*i], g.positions[2*i+1] = uint16(lowEven>>(16*i)), uint16(lowOdd>>(16*i))
		g.positions[8+2*i], g.positions[9+2*i] = uint16(highEven>>(16*i)), uint16(highOdd>>(16*i))
	}
	return nil
}

// row returns the row of a board that has been counted. Once the table is closed it solves the
// board live, so that draws go on, and stay the same.
func (l *layer) row(slot index.Slot) store.Packed {
	if row := l.rows.Peek(slot); row != 0 {
		return row
	}
	e := index.Shared().At(slot)
	live, _ := dp.Solve(e.Board, e.Occupancy) // which is in the cells of its class already
	return store.Pack(live, l.Pairs)
}

// A selection is the positions of a layer whose value is in a range. They are in the order of
// their slots, and then of their cells.
type selection struct {
	*layer
	low, end int          // the levels, from low to before end
	cells    *store.Scale // counts the cells of a row that have those
}

func (l *layer) selection(keys Range) selection {
	base := store.Value(0, l.Pairs)
	s := selection{layer: l}
	s.low = min(max(keys.Low, base), base+levels) - base
	s.end = max(min(max(keys.High, base-1), base+levels-1)-base+1, s.low)
	s.cells = store.NewScale(func(level int) uint64 {
		if s.low <= level && level < s.end {
			return 1
		}
		return 0
	})
	return s
}

// size returns the number of positions in a group.
func (s *selection) size(group int) (n int32) {
	for _, positions := range s.groups[group].positions[s.low:s.end] {
		n += int32(positions)
	}
	return n
}

// A cellSet has a bit for each cell, like the set of those that hold a card.
type cellSet = board.Occupancy

func (s *selection) cellsOf(row store.Packed) (cells cellSet) {
	wanted := uint32(1<<s.end - 1<<s.low)
	for cell, level := range row.Levels() {
		cells |= cellSet(wanted>>(level%levels)&1) << cell
	}
	return cells
}

// matches yields all the matches of a group.
func (s *selection) matches(group int) iter.Seq[match] {
	return func(yield func(match) bool) {
		first := s.first + index.Slot(group*groupSlots)
		for e := range index.Shared().Range(first, first+groupSlots) {
			row, twins := s.row(e.Slot), index.Shared().Twins(e)
			for cells := s.cellsOf(row); cells != 0; cells &= cells - 1 {
				if !yield(match{e, cells.First(), row.Value(0, cells.First(), s.Pairs), twins}) {
					return
				}
			}
		}
	}
}

// find returns the match for the nth position of a group.
func (s *selection) find(group, nth int) match {
	g, first := &s.groups[group], s.first+index.Slot(group*groupSlots)
	// The group and its rows are read before any is used, so that the cache misses overlap.
	var rows [groupSlots]store.Packed
	rest, symmetric := ^g.holes, g.symmetric
	s.rows.PeekRun(rows[:], first)
	for ; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest) % groupSlots
		slot, row := first+index.Slot(i), rows[i]
		if row == 0 {
			row = s.row(slot)
		}
		twins := twinsAt(slot, symmetric)
		if positions := twins * int(s.cells.Weigh(row)); nth >= positions {
			nth -= positions
			continue
		}
		cells := s.cellsOf(row)
		for range nth / twins {
			cells &= cells - 1
		}
		return match{index.Shared().At(slot), cells.First(), row.Value(0, cells.First(), s.Pairs), twins}
	}
	panic("census: a group has fewer positions than were counted")
}
