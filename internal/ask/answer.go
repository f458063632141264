// Package ask gives the results of queries and the grades of games, for one or for a stream.
package ask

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
func For(t *lookup.Table, p game.Position) Answer { return Answer{t.MinKeys(p), source(t, p)} }

func source(t *lookup.Table, p game.Position) string {
	if t.Covers(p) {
		return "table"
	}
	return "live"
}

// A Refusal stands for the answer to a bad record.
type Refusal struct {
	Error string `json:"error"`
	Line  int    `json:"line"`
}
