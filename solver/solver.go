// Package solver solves positions live, with a memoized bitmask DP. It needs no file,
// and is safe for concurrent use.
//
// A query takes time in proportion to pairs × 2^pairs. The first one also works out the
// cursor distances, which take about 1 MB for the whole program. The machinery is in
// internal/engine/dp.
package solver

import (
	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/dp"
)

// MinKeys returns the fewest keys that clear the board. It does not allocate.
func MinKeys(p game.Position) int { return dp.Value(board.Position(p)) }

// Solve returns a shortest sequence of keys that clears the board. The same position
// always gives the same keys.
func Solve(p game.Position) []game.Key { return dp.Line[game.Key](board.Position(p), dp.Value) }

// MinKeysAfter returns the fewest keys that remain after each key, indexed by [game.Key].
func MinKeysAfter(p game.Position) (keys [9]int) {
	for k := range keys {
		keys[k] = MinKeys(p.Press(game.Key(k)))
	}
	return keys
}

// Losses returns what each key loses: 1, plus the value after it, less the value before it.
func Losses(p game.Position, keys []game.Key) []int {
	losses := make([]int, len(keys))
	for i, k := range keys {
		losses[i], p = 1+MinKeys(p.Press(k))-MinKeys(p), p.Press(k)
	}
	return losses
}
