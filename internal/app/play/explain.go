package play

import (
	"example.com/cardmatch/game"
)

// An Explanation is a shortest solution, and perhaps a player's own keys beside it.
type Explanation struct {
	Position game.Position `json:"position"`
	MinKeys  int           `json:"min_keys"`
	Keys     []game.Key    `json:"keys"`
	Moves    []Move        `json:"moves"` // one for each of Keys
	Replay   *Replay       `json:"replay,omitempty"`
}

// A Replay is a player's keys, measured against the best play.
type Replay struct {
	Moves   []Move     `json:"moves"`
	Lost    int        `json:"lost"`    // the sum over Moves
	Cleared bool       `json:"cleared"` // whether the board ends empty
	Rest    []game.Key `json:"rest"`    // a shortest way on from the last move
}

// Explain returns the best line from p, step by step.
func (v Values) Explain(p game.Position) Explanation {
	keys := v.Line(p)
	return Explanation{Position: p, MinKeys: v(p), Keys: keys, Moves: v.Replay(p, keys).Moves}
}

// Replay plays keys from p. A key pressed after the board is clear is a key lost.
func (v Values) Replay(p game.Position, keys []game.Key) *Replay {
	r := &Replay{Moves: make([]Move, len(keys))}
	left := v(p)
	for i, k := range keys {
		m := v.move(p, left, k)
		if !m.Best {
			for _, other := range v.Hint(p).Moves {
				if other.Best {
					m.Better = append(m.Better, other.Key)
				}
			}
		}
		r.Moves[i], r.Lost = m, r.Lost+m.Lost
		p, left = m.Position, m.MinKeys
	}
	r.Cleared, r.Rest = p.Pairs() == 0, v.Line(p)
	return r
}
