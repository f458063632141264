package ask

import (
	"bufio"
	"strconv"

	"example.com/cardmatch/game"
	"example.com/cardmatch/lookup"
)

// A Query says what the line for each position holds. In JSON, the values after each key or
// the canonical form are added to the [Answer]. In text they replace it.
type Query struct {
	JSON      bool
	After     bool
	Canonical bool
}

// NeedsValues reports whether the lines hold anything that a table knows.
func (q Query) NeedsValues() bool { return q.JSON || !q.Canonical }

// Printer returns what prints those lines from a table. It does without fmt and encoding/json,
// which would take many times as long as the answers.
func (q Query) Printer(t *lookup.Table) Printer[game.Position] {
	var keys []int
	var text []byte
	return func(w *bufio.Writer, ps []game.Position) {
		if q.NeedsValues() {
			// For After alone this still pays: it brings in the rows with overlapping reads.
			keys = t.AppendMinKeys(keys[:0], ps)
		}
		text = text[:0]
		for i, p := range ps {
			switch {
			case q.JSON:
				text = q.appendObject(text, t, p, keys[i])
			case q.After:
				text = appendValues(text, t.MinKeysAfter(p), ' ')
			case q.Canonical:
				text = append(text, p.Canonical().String()...)
			default:
				text = strconv.AppendInt(text, int64(keys[i]), 10)
			}
			text = append(text, '\n')
		}
		_, _ = w.Write(text)
	}
}

func (q Query) appendObject(text []byte, t *lookup.Table, p game.Position, minKeys int) []byte {
	text = strconv.AppendInt(append(text, `{"min_keys":`...), int64(minKeys), 10)
	text = append(append(append(text, `,"source":"`...), source(t, p)...), '"')
	if q.After {
		text = append(appendValues(append(text, `,"after":[`...), t.MinKeysAfter(p), ','), ']')
	}
	if q.Canonical {
		object, _ := p.Canonical().MarshalJSON() // it never fails
		text = append(append(text, `,"canonical":`...), object...)
	}
	return append(text, '}')
}

func appendValues(text []byte, values [9]int, separator byte) []byte {
	for _, value := range values {
		text = append(strconv.AppendInt(text, int64(value), 10), separator)
	}
	return text[:len(text)-1]
}
