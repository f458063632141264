package solved

import "example.com/cardmatch/internal/engine/board"

// After returns the fewest keys that remain after each of the nine keys.
func (t *Table) After(p board.Position) (keys [board.Keys]int) {
	var next [board.Keys]board.Position
	for key := range next {
		next[key] = p.Press(uint(key))
	}
	t.Batch(next[:], keys[:], nil)
	return keys
}
