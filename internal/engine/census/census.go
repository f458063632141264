// Package census counts the positions in a table by their values, and draws from them.
//
// Its counts are of real positions: each stored row stands for all the symmetric twins of
// its board. Boards that differ only in their picture numbers count once.
package census

import (
	"context"
	"iter"
	"runtime"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/sys/parallel"
)

// Positions are counted for each group of slots, so that a draw scans just one group.
const (
	groupSlots  = 64
	blockGroups = index.BlockSlots / groupSlots
)

// A tally counts a group's positions by their nibble.
type tally [16]uint16

// A Census is a decoded table with its counts. It is safe for concurrent use.
type Census struct {
	rows   store.Rows
	groups []tally
	stats  Stats
}

// Stats describes all the positions in a table.
type Stats struct {
	Positions int     `json:"positions"`
	Layers    []Layer `json:"layers"`    // by number of pairs, from 0
	Histogram []Bin   `json:"histogram"` // by pairs, then keys; no Bin is empty
}

// A Layer describes the positions with one number of pairs.
type Layer struct {
	Pairs     int            `json:"pairs"`
	Positions int            `json:"positions"`
	Mean      float64        `json:"mean"`
	Fewest    int            `json:"fewest_keys"`
	Most      int            `json:"most_keys"`
	Hardest   board.Position `json:"hardest"` // one that needs Most keys
}

// A Bin counts the positions of so many pairs that need so many keys.
type Bin struct {
	Pairs     int `json:"pairs"`
	Keys      int `json:"keys"`
	Positions int `json:"positions"`
}

// Take reads the table at path and counts it, on all cores.
func Take(ctx context.Context, path string) (*Census, error) {
	file, err := store.Read(path)
	if err != nil {
		return nil, err
	}
	rows, err := file.DecodeAll(ctx)
	if err != nil {
		return nil, err
	}
	c := &Census{rows: rows, groups: make([]tally, file.Blocks()*blockGroups)}
	x := index.Shared()
	err = parallel.Each(ctx, runtime.GOMAXPROCS(0), 0, file.Blocks(), func(_, block int) error {
		for e := range x.Block(block) {
			row, group, twins := rows[e.Slot], &c.groups[e.Slot/groupSlots], uint16(x.Twins(e))
			for cell := range board.Cell(board.Cells) {
				group[row.Nibble(cell)] += twins
			}
			if group[0] != 0 {
				return file.Missing(e.Slot)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for pairs := range file.MaxPairs + 1 {
		c.addLayer(pairs)
	}
	return c, nil
}

// Stats returns the counts. The caller must not change them.
func (c *Census) Stats() Stats { return c.stats }

// layer yields the number and the tally of each group in a layer.
func (c *Census) layer(pairs int) iter.Seq2[int, *tally] {
	return func(yield func(int, *tally) bool) {
		first, end := index.Layer(pairs)
		for g := first * blockGroups; g < end*blockGroups && yield(g, &c.groups[g]); g++ {
		}
	}
}

func (c *Census) addLayer(pairs int) {
	var counts, lastGroup [len(tally{})]int
	for g, group := range c.layer(pairs) {
		for nibble, n := range group {
			if n > 0 {
				counts[nibble] += int(n)
				lastGroup[nibble] = g
			}
		}
	}
	layer, sum, hardest := Layer{Pairs: pairs}, 0.0, 0
	for nibble, n := range counts {
		if n == 0 {
			continue
		}
		keys := store.Value(nibble, pairs)
		if layer.Positions == 0 {
			layer.Fewest = keys
		}
		layer.Most, hardest = keys, lastGroup[nibble]
		layer.Positions += n
		sum += float64(keys) * float64(n)
		c.stats.Histogram = append(c.stats.Histogram, Bin{pairs, keys, n})
	}
	layer.Mean = sum / float64(layer.Positions)
	layer.Hardest = c.find(hardest, Range{layer.Most, layer.Most}, 0, 0).Position
	c.stats.Layers = append(c.stats.Layers, layer)
	c.stats.Positions += layer.Positions
}

// find returns the nth position with keys in range in a group, counting each cell of a
// row once for each twin of its board. It returns it turned by a symmetry.
func (c *Census) find(group int, keys Range, nth int, turn index.Symmetry) Draw {
	x, first := index.Shared(), index.Slot(group*groupSlots)
	for e := range x.Range(first, first+groupSlots) {
		twins := x.Twins(e)
		for cell, value := range c.rows[e.Slot].Unpack(e.Occupancy.Pairs()) {
			if !keys.has(int(value)) {
				continue
			}
			if nth -= twins; nth < 0 {
				return Draw{turn.Board(e.Board).At(turn.Cell(board.Cell(cell))), int(value)}
			}
		}
	}
	panic("census: a group has fewer positions than its tally")
}
