package ask

import (
	"cmp"
	"io"
	"iter"
	"strings"

	"example.com/cardmatch/game"
	"example.com/cardmatch/lookup"
)

// A Printer writes the answers to some questions, in one form. It is safe for concurrent use.
type Printer struct {
	Games     bool // each position comes with the keys that were played from it
	Annotates bool // it is only for a Stream, which has the records

	form    form
	parts   []part
	end     string // after a position's last answer
	between string // before the answers of each position but the first

	needs     need // the most of any question's
	batchSize int
}

// A part is a question, and the text that stands before its answer.
type part struct {
	label string
	*question
}

func (p *Printer) add(label string, q *question) *Printer {
	p.parts, p.needs = append(p.parts, part{label, q}), max(p.needs, q.needs)
	return p
}

func (p *Printer) answer(dst []byte, s *subject) []byte {
	for _, part := range p.parts {
		if part.label != "" {
			dst = append(dst, part.label...)
		}
		dst = part.answer(dst, p.form, s)
	}
	return appendShort(dst, p.end)
}

// NeedsTable reports whether any answer is one that a table knows.
func (p *Printer) NeedsTable() bool { return len(p.parts) > 1 || p.parts[0].question != canonical }

// Games are positions, each with the keys that were played from it, or else nil.
type Games = iter.Seq2[game.Position, []game.Key]

// Print writes the answers for all the games, in order.
func (p *Printer) Print(w io.Writer, t *lookup.Table, games Games) error {
	r := newRelay(w, t, p)
	for position, keys := range games {
		if r.add(position, keys) != nil {
			break
		}
	}
	return r.finish()
}

// PrintOne writes the answers for one position.
func (p *Printer) PrintOne(w io.Writer, t *lookup.Table, position game.Position) error {
	r := newRelay(w, t, p)
	return cmp.Or(r.add(position, nil), r.finish())
}

// PrintArray is Print for a printer of JSON, with its objects as the elements of one array.
func (p *Printer) PrintArray(w io.Writer, t *lookup.Table, games Games) error {
	elements := *p
	elements.end, elements.between = strings.TrimSuffix(p.end, "\n"), ","
	_, errOpen := io.WriteString(w, "[")
	err := elements.Print(w, t, games)
	_, errClose := io.WriteString(w, "]\n")
	return cmp.Or(errOpen, err, errClose)
}
