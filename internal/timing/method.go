package timing

import (
	"slices"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/testaid"
	"example.com/cardmatch/lookup"
	"example.com/cardmatch/solver"
)

// A Query is a position as a program first has it, so that every time includes the work
// of [game.NewPosition].
type Query struct {
	testaid.Raw
	faceUp       bool
	upRow, upCol uint8
}

// NewQuery unpacks p.
func NewQuery(p game.Position) Query {
	row, col := p.Cursor()
	upRow, upCol, up := p.FaceUp()
	return Query{testaid.Raw{Grid: p.Grid(), Row: row, Col: col}, up, uint8(upRow), uint8(upCol)}
}

// Position packs q.
func (q *Query) Position() game.Position {
	p := q.Raw.Position()
	if q.faceUp {
		p, _ = p.WithFaceUp(int(q.upRow), int(q.upCol)) // NewQuery found it so
	}
	return p
}

// A Question is what is asked of each position.
type Question string

const (
	Value Question = "value" // MinKeys
	Line  Question = "line"  // Solve
	Hints Question = "hints" // MinKeysAfter
)

// A Method sets answers[i] to the answer of queries[i]: a value, or else the fingerprint
// of a line or of hints.
type Method func(answers []int, queries []Query)

// Live returns the Method of the live solver.
func Live(ask Question) Method { return singly(ask, solver.MinKeys, solver.Solve, solver.MinKeysAfter) }

// Lookup returns the Method that asks the table one query at a time.
func Lookup(ask Question, t *lookup.Table) Method {
	return singly(ask, t.MinKeys, t.Solve, t.MinKeysAfter)
}

// singly asks one query at a time. Inlined into another package, it would put each
// position's hints on the heap, and that would be timed too.
//
//go:noinline
func singly(ask Question, value func(game.Position) int, line func(game.Position) []game.Key, hints func(game.Position) [9]int) Method {
	return func(answers []int, queries []Query) {
		for i := range queries {
			switch p := queries[i].Position(); ask {
			case Value:
				answers[i] = value(p)
			case Line:
				answers[i] = fingerprint(line(p))
			case Hints:
				after := hints(p)
				answers[i] = fingerprint(after[:])
			}
		}
	}
}

// fingerprint lets long answers be compared without being kept. It is part of every time,
// so it is cheap. The factor is odd, so that a change to any one item changes it.
func fingerprint[T int | game.Key](items []T) int {
	sum := len(items)
	for _, item := range items {
		sum = 31*sum + int(item)
	}
	return sum
}

// Batched returns the Method that asks the table for 256 values at a time.
func Batched(table *lookup.Table) Method {
	return func(answers []int, queries []Query) {
		var positions [256]game.Position
		answers = answers[:0]
		for batch := range slices.Chunk(queries, len(positions)) {
			for i := range batch {
				positions[i] = batch[i].Position()
			}
			answers = table.AppendMinKeys(answers, positions[:len(batch)])
		}
	}
}

// Baseline returns the Method of a solver that gives values, and knows nothing of face-up cards.
func Baseline(solve func(grid [4][4]int, row, col int) int) Method {
	return func(answers []int, queries []Query) {
		for i := range queries {
			answers[i] = solve(queries[i].Grid, queries[i].Row, queries[i].Col)
		}
	}
}
