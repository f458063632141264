package dp

import "example.com/cardmatch/internal/engine/board"

// Line returns a shortest solution, given the value of any position: at each step, the
// first key that lowers the value by 1. It stops short if no key does, which only wrong
// values can cause.
func Line[Key ~uint](p board.Position, value func(board.Position) int) []Key {
	keys := []Key{}
	for key, left := uint(0), value(p); key < board.Keys && left > 0; {
		if next := p.Press(key); next != p && value(next) == left-1 {
			keys, p, left = append(keys, Key(key)), next, left-1
			key = 0
		} else {
			key++
		}
	}
	return keys
}
