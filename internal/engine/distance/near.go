package distance

import (
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
)

// Near is a [Table] in the form that code without vector instructions works on. Each cell has a
// word of four 16-bit lanes, and lane i is the set of cells that reach it in at most i keys.
type Near [board.Cells]uint64

// Near returns t as sets of cells.
func (t *Table) Near() (near Near) {
	for to := range t {
		for from, keys := range &t[to] {
			near[to] |= 0x0001_0001_0001_0001 << from << (16 * keys)
		}
	}
	return near
}

// Near returns t.Classes as sets of cells. They take another 0.6 MB, so they wait for the first call.
func (t *Tables) Near() *[index.Classes]Near {
	if near := t.near.Load(); near != nil {
		return near
	}
	building.Lock()
	defer building.Unlock()
	if t.near.Load() == nil {
		near := new([index.Classes]Near)
		for class := range near {
			near[class] = t.Classes[class].Near()
		}
		t.near.Store(near)
	}
	return t.near.Load()
}
