// Package solver solves positions live, with a memoized bitmask DP. It needs no file,
// and is safe for concurrent use.
//
// A query takes time in proportion to pairs × 2^pairs. The first one also works out the
// cursor distances, which take 1 to 2 MB for the whole program. The machinery is in
// internal/engine/dp.
package solver

import (
	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/dp"
)

// MinKeys returns the fewest keys that clear the board. It does not allocate.
func MinKeys(p game.Position) int { return dp.Value(dp.Solve, p) }

// MinKeysAfter returns the fewest keys that remain after each key, indexed by [game.Key].
// The best keys are those that leave one less than [MinKeys].
func MinKeysAfter(p game.Position) [9]int { return dp.After(dp.Solve, p) }

// Solve returns a shortest sequence of keys that clears the board: at each step, the first of
// the best keys.
func Solve(p game.Position) []game.Key { return dp.Line(new(dp.Memo).Row, p) }

// Losses plays keys from p, and returns what each loses: 1, plus the value after it, less the
// value before it. A best key loses 0, and one that does nothing loses 1.
func Losses(p game.Position, keys []game.Key) []int { return dp.Losses(new(dp.Memo).Row, p, keys) }
