package census

import (
	"slices"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/solved"
	"example.com/cardmatch/internal/engine/store"
)

// A Summary describes all the positions in a table.
type Summary struct {
	Positions int     `json:"positions"`
	Layers    []Layer `json:"layers"`    // by number of pairs, from 0
	Histogram []Bin   `json:"histogram"` // by pairs, then keys; no Bin is empty
}

// A Layer describes the positions with one number of pairs.
type Layer struct {
	Pairs     int           `json:"pairs"`
	Positions int           `json:"positions"`
	Mean      float64       `json:"mean"`
	Fewest    int           `json:"fewest_keys"`
	Most      int           `json:"most_keys"`
	Hardest   game.Position `json:"hardest"` // one that needs Most keys
}

// A Bin counts the positions of so many pairs that need so many keys.
type Bin struct {
	Pairs     int `json:"pairs"`
	Keys      int `json:"keys"`
	Positions int `json:"positions"`
}

// Summary counts the whole table.
func (c *Census) Summary() (stats Summary, err error) {
	if c == nil {
		return Summary{}, solved.ErrClosed
	}
	for _, counted := range c.layers {
		l, err := counted()
		if err != nil {
			return Summary{}, err
		}
		stats.Layers = append(stats.Layers, l.Layer)
		stats.Positions += l.Positions
		for keys, n := range l.histogram {
			if n > 0 {
				stats.Histogram = append(stats.Histogram, Bin{l.Pairs, keys, n})
			}
		}
	}
	return stats, nil
}

// Histogram returns the positions with so many pairs, by their value, up to the greatest.
func (c *Census) Histogram(pairs int) ([]int, error) {
	layers, err := c.counted(Range{pairs, pairs})
	if err != nil {
		return nil, err
	}
	return slices.Clone(layers[0].histogram), nil
}

// summarize adds up the counts of the groups.
func (l *layer) summarize() {
	var counts, lastGroup [levels]int
	for g := range l.groups {
		for level, n := range &l.groups[g].positions {
			if n > 0 {
				counts[level] += int(n)
				lastGroup[level] = g
			}
		}
	}
	l.histogram = make([]int, store.Value(levels, l.Pairs))
	sum, hardestGroup := 0.0, 0
	for level, n := range counts {
		if n == 0 {
			continue
		}
		keys := store.Value(level, l.Pairs)
		if l.Positions == 0 {
			l.Fewest = keys
		}
		l.Most, hardestGroup = keys, lastGroup[level]
		l.histogram[keys] = n
		l.Positions += n
		sum += float64(keys) * float64(n)
	}
	l.histogram = l.histogram[:l.Most+1]
	l.Mean = sum / float64(l.Positions)
	hardest := l.selection(Range{l.Most, l.Most})
	l.Hardest = hardest.find(hardestGroup, 0).under(0).Position
}
