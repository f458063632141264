package ask

import (
	"sync"

	"example.com/cardmatch/game"
	"example.com/cardmatch/lookup"
)

// A batch is positions that are answered together, on one core.
type batch struct {
	List
	printer *Printer // for the positions before the first insert
	follows bool     // whether other positions came before them

	// Text to stand among the answers: the errors of bad records, and the records themselves
	// when they are annotated.
	text    []byte
	inserts []insert

	subject subject
	minKeys []int
	output  []byte
	totals  Totals
}

// An insert is the text up to end, which goes before the answers of one position. It also
// names the printer from there on.
type insert struct {
	before, end int
	printer     *Printer
}

var batches = sync.Pool{New: func() any { return new(batch) }}

func newBatch(p *Printer, follows bool) *batch {
	b := batches.Get().(*batch)
	b.positions, b.keys, b.text, b.inserts = b.positions[:0], b.keys[:0], b.text[:0], b.inserts[:0]
	b.printer, b.follows, b.totals = p, follows, Totals{}
	return b
}

// insert places the text that has been appended so far before the next position.
func (b *batch) insert(next *Printer) {
	b.inserts = append(b.inserts, insert{len(b.positions), len(b.text), next})
}

// answer fills output and totals.
func (b *batch) answer(t *lookup.Table) {
	p, s, output := b.printer, &b.subject, b.output[:0]
	needs, inserts, copied := p.needs, b.inserts, 0
	if needs >= needsValue {
		b.minKeys = t.AppendMinKeys(b.minKeys[:0], b.positions) // all at once, so that the cache misses overlap
	}
	s.table = t
	for i := range b.positions {
		for ; len(inserts) > 0 && inserts[0].before == i; inserts = inserts[1:] {
			output = append(output, b.text[copied:inserts[0].end]...)
			p, copied = inserts[0].printer, inserts[0].end
		}
		s.position = b.positions[i]
		if p.Games {
			s.keys = b.keys[i]
		}
		if needs >= needsValue {
			s.minKeys = b.minKeys[i]
		}
		if needs >= needsGrade {
			s.grade = gradeOf(t, s.position, s.minKeys, s.keys)
			b.totals.count(s.grade)
		}
		if i > 0 || b.follows {
			output = appendShort(output, p.between)
		}
		output = p.answer(output, s)
	}
	*s = subject{} // a batch in the pool keeps no table alive
	b.output = append(output, b.text[copied:]...)
}

// A List is positions, or games, that are all in memory.
type List struct {
	positions []game.Position
	keys      [][]game.Key // empty unless they are games
}

// Len returns how many there are.
func (l *List) Len() int { return len(l.positions) }

// All yields them in order.
func (l *List) All(yield func(game.Position, []game.Key) bool) {
	for i, p := range l.positions {
		var keys []game.Key
		if len(l.keys) > 0 {
			keys = l.keys[i]
		}
		if !yield(p, keys) {
			return
		}
	}
}

func (l *List) add(p game.Position, keys []game.Key, isGame bool) {
	l.positions = append(l.positions, p)
	if isGame {
		l.keys = append(l.keys, keys)
	}
}
