// Package answer gives the result of a query, for one position or for a stream of them.
package answer

import (
	"example.com/cardmatch/game"
	"example.com/cardmatch/lookup"
)

// An Answer is the fewest keys, and who said so.
type Answer struct {
	MinKeys int    `json:"min_keys"`
	Source  string `json:"source"` // "table" or "live"
}

// For answers p.
func For(t *lookup.Table, p game.Position) Answer {
	return Answer{t.MinKeys(p), source(!t.Covers(p))}
}

func source(live bool) string {
	if live {
		return "live"
	}
	return "table"
}

// A Refusal stands for the answer to a bad position.
type Refusal struct {
	Error string `json:"error"`
	Line  int    `json:"line"`
}
