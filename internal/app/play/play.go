// Package play gets keys from the values of positions: what each key is worth, the best
// line, and what a player's own keys lost.
package play

import (
	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/dp"
)

// Values gives the fewest keys from any position: a table's MinKeys, or the solver's.
type Values func(game.Position) int

// A Move is a key and what it leads to.
type Move struct {
	Key      game.Key      `json:"key"`
	MinKeys  int           `json:"min_keys"` // the fewest keys that remain after it
	Lost     int           `json:"lost"`     // how many keys it costs against the best play
	Best     bool          `json:"best"`     // whether Lost is 0
	Position game.Position `json:"position"` // the position after it

	// Better lists the best keys, where a replayed key is not one of them.
	Better []game.Key `json:"better,omitempty"`
}

// move plays k from p, whose value is before.
func (v Values) move(p game.Position, before int, k game.Key) Move {
	next := p.Press(k)
	after := before
	if next != p {
		after = v(next)
	}
	lost := 1 + after - before
	return Move{Key: k, MinKeys: after, Lost: lost, Best: lost == 0, Position: next}
}

// A Hint is the worth of each of the nine keys.
type Hint struct {
	Position game.Position `json:"position"`
	MinKeys  int           `json:"min_keys"`
	Moves    []Move        `json:"moves"` // from game.Up to game.Enter
}

// Hint tries every key from p. On the empty board none is best.
func (v Values) Hint(p game.Position) Hint {
	h := Hint{Position: p, MinKeys: v(p), Moves: make([]Move, 0, game.Enter+1)}
	for k := game.Up; k <= game.Enter; k++ {
		h.Moves = append(h.Moves, v.move(p, h.MinKeys, k))
	}
	return h
}

// Line returns a shortest solution: at each step, the first best key in the order of a Hint.
func (v Values) Line(p game.Position) []game.Key {
	return dp.Line[game.Key](board.Position(p), func(q board.Position) int { return v(game.Position(q)) })
}
