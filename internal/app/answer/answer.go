// Package answer gives the result of a query, for one position or for a stream of them.
package answer

import (
	"strconv"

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

// AppendJSON appends what encoding/json would write, without allocating.
func (a Answer) AppendJSON(text []byte) []byte {
	text = strconv.AppendInt(append(text, `{"min_keys":`...), int64(a.MinKeys), 10)
	return append(append(append(text, `,"source":"`...), a.Source...), `"}`...)
}

// A Refusal stands in the place of the answer to a bad position.
type Refusal struct {
	Error string `json:"error"`
	Line  int    `json:"line"`
}
