package answer

import (
	"bufio"
	"strconv"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/lookup"
)

// A Query says what the line for each position holds. In JSON, the values after each key and
// the canonical form are added to the [Answer]. In text they replace it, with a tab between them.
type Query struct {
	JSON      bool
	After     bool
	Canonical bool
}

// NeedsValues reports whether the lines hold anything that a table knows.
func (q Query) NeedsValues() bool { return q.JSON || q.After || !q.Canonical }

// Printer returns what prints those lines from a table. It does without fmt and encoding/json,
// which would take many times as long as the answers.
func (q Query) Printer(t *lookup.Table) Printer {
	var (
		keys [batchSize]int
		gs   []game.Position
		text []byte
	)
	return func(w *bufio.Writer, ps []board.Position) {
		if q.NeedsValues() {
			// For After alone this still pays: it brings in the rows with overlapping reads.
			gs = gs[:0]
			for _, p := range ps {
				gs = append(gs, game.Position(p))
			}
			t.AppendMinKeys(keys[:0], gs)
		}
		text = text[:0]
		for i, p := range ps {
			switch {
			case q.JSON:
				text = q.appendObject(text, t, p, Answer{keys[i], source(!t.Covers(gs[i]))})
			case q.After || q.Canonical:
				text = q.appendColumns(text, t, p)
			default:
				text = strconv.AppendInt(text, int64(keys[i]), 10)
			}
			text = append(text, '\n')
		}
		_, _ = w.Write(text)
	}
}

func (q Query) appendObject(text []byte, t *lookup.Table, p board.Position, a Answer) []byte {
	text = strconv.AppendInt(append(text, `{"min_keys":`...), int64(a.MinKeys), 10)
	text = append(append(append(text, `,"source":"`...), a.Source...), '"')
	if q.After {
		text = append(appendValues(append(text, `,"after":[`...), t.MinKeysAfter(game.Position(p)), ','), ']')
	}
	if q.Canonical {
		object, _ := game.Position(p).Canonical().MarshalJSON() // it never fails
		text = append(append(text, `,"canonical":`...), object...)
	}
	return append(text, '}')
}

func (q Query) appendColumns(text []byte, t *lookup.Table, p board.Position) []byte {
	if q.After {
		text = appendValues(text, t.MinKeysAfter(game.Position(p)), ' ')
	}
	if q.After && q.Canonical {
		text = append(text, '\t')
	}
	if q.Canonical {
		text = append(text, game.Position(p).Canonical().String()...)
	}
	return text
}

func appendValues(text []byte, values [board.Keys]int, separator byte) []byte {
	for _, value := range values {
		text = append(strconv.AppendInt(text, int64(value), 10), separator)
	}
	return text[:len(text)-1]
}
