// Package solver solves positions live, with a memoized bitmask DP. It needs no file,
// and is safe for concurrent use.
//
// A query takes time in proportion to pairs × 2^pairs. The cursor distances that it
// needs are worked out once and kept, in at most 8 MB for the whole program.
package solver

import (
	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/board"
	"example.com/cardmatch/internal/dp"
	"example.com/cardmatch/internal/play"
)

// MinKeys returns the fewest keys that clear the board. It does not allocate.
func MinKeys(p game.Position) int {
	b := board.Position(p)
	if _, ok := b.FaceUp(); ok {
		return dp.FaceUp(b, dp.Solve)
	}
	return int(dp.Solve(b)[b.Cursor()])
}

// Solve returns a shortest sequence of keys that clears the board. The same position
// always gives the same keys.
func Solve(p game.Position) []game.Key { return play.Values(MinKeys).Line(p) }
