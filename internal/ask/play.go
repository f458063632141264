package ask

import (
	"example.com/cardmatch/game"
	"example.com/cardmatch/lookup"
)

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

// A Hint is the worth of each of the nine keys.
type Hint struct {
	Position game.Position `json:"position"`
	MinKeys  int           `json:"min_keys"`
	Moves    []Move        `json:"moves"` // from game.Up to game.Enter
}

// HintOf tries every key from p. On the empty board none is best.
func HintOf(t *lookup.Table, p game.Position) Hint {
	h := Hint{Position: p, MinKeys: t.MinKeys(p)}
	for k, left := range t.MinKeysAfter(p) {
		key, lost := game.Key(k), 1+left-h.MinKeys
		h.Moves = append(h.Moves, Move{Key: key, MinKeys: left, Lost: lost, Best: lost == 0, Position: p.Press(key)})
	}
	return h
}

// An Explanation is a shortest solution, and perhaps a player's own keys beside it.
type Explanation struct {
	Position game.Position `json:"position"`
	MinKeys  int           `json:"min_keys"`
	Keys     []game.Key    `json:"keys"`
	Moves    []Move        `json:"moves"` // one for each of Keys
	Replay   *Replay       `json:"replay,omitempty"`
}

// Explain returns the best line from p, step by step.
func Explain(t *lookup.Table, p game.Position) Explanation {
	keys := t.Solve(p)
	return Explanation{Position: p, MinKeys: len(keys), Keys: keys, Moves: ReplayOf(t, p, keys).Moves}
}

// A Replay is a player's keys, measured against the best play.
type Replay struct {
	Moves   []Move     `json:"moves"`
	Lost    int        `json:"lost"`    // the sum over Moves
	Cleared bool       `json:"cleared"` // whether the board ends empty
	Rest    []game.Key `json:"rest"`    // a shortest way on from the last move
}

// ReplayOf plays keys from p. A key pressed after the board is clear is a key lost.
func ReplayOf(t *lookup.Table, p game.Position, keys []game.Key) *Replay {
	r, left := &Replay{Moves: make([]Move, len(keys))}, t.MinKeys(p)
	for i, lost := range t.Losses(p, keys) {
		m := Move{Key: keys[i], MinKeys: left - 1 + lost, Lost: lost, Best: lost == 0, Position: p.Press(keys[i])}
		if !m.Best {
			for k, after := range t.MinKeysAfter(p) {
				if after < left {
					m.Better = append(m.Better, game.Key(k))
				}
			}
		}
		r.Moves[i], r.Lost = m, r.Lost+lost
		p, left = m.Position, m.MinKeys
	}
	r.Cleared, r.Rest = p.Pairs() == 0, t.Solve(p)
	return r
}
