package timing

import (
	"slices"

	"example.com/cardmatch/game"
	"example.com/cardmatch/lookup"
	"example.com/cardmatch/solver"
)

// A Query is a position as a program first has it, so that every time includes the work
// of [game.NewPosition].
type Query struct {
	Grid         [4][4]int
	Row, Col     uint8
	FaceUp       bool
	UpRow, UpCol uint8
}

// NewQuery unpacks p.
func NewQuery(p game.Position) Query {
	row, col := p.Cursor()
	upRow, upCol, up := p.FaceUp()
	return Query{p.Grid(), uint8(row), uint8(col), up, uint8(upRow), uint8(upCol)}
}

// Position packs q, which must be valid.
func (q *Query) Position() game.Position {
	p, err := game.NewPosition(q.Grid, int(q.Row), int(q.Col))
	if q.FaceUp && err == nil {
		p, err = p.WithFaceUp(int(q.UpRow), int(q.UpCol))
	}
	if err != nil {
		panic(err)
	}
	return p
}

// A Method sets answers[i] to the fewest keys of queries[i].
type Method func(answers []int, queries []Query)

// Live is the Method of the live solver.
func Live(answers []int, queries []Query) {
	for i := range queries {
		answers[i] = solver.MinKeys(queries[i].Position())
	}
}

// Lookup returns the Method that asks the table one query at a time.
func Lookup(table *lookup.Table) Method {
	return func(answers []int, queries []Query) {
		for i := range queries {
			answers[i] = table.MinKeys(queries[i].Position())
		}
	}
}

// Batched returns the Method that asks the table 256 queries at a time.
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

// Baseline returns the Method of a solver that knows nothing of face-up cards.
func Baseline(solve func(grid [4][4]int, row, col int) int) Method {
	return func(answers []int, queries []Query) {
		for i := range queries {
			answers[i] = solve(queries[i].Grid, int(queries[i].Row), int(queries[i].Col))
		}
	}
}
