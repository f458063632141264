package lookup

import (
	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/dp"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/sys"
)

// fallsBack reports whether the table has no layer for p, and if so counts an answer as live.
func (t *Table) fallsBack(p game.Position) bool {
	if t == nil {
		return true
	}
	if t.Census() != nil && p.Pairs() <= t.rows.MaxPairs {
		return false
	}
	t.fallbacks.Add(1)
	return true
}

// A query gets the rows for one answer from the table. The live solver gives those that are damaged,
// and those that are still to come when the table is closed.
type query struct {
	*Table
	known [2]entry // rows that were read ahead
	live  bool     // whether the live solver gave any
}

// An entry is a board's place in the table, and the row there, or zero if that is not known.
type entry struct {
	board board.Board
	at    index.Location
	row   store.Packed
}

// row is a [dp.Source].
func (q *query) row(b board.Board, o board.Occupancy) (board.Words, board.Symmetry) {
	for i := range q.known {
		if e := &q.known[i]; e.board == b && e.row != 0 {
			return e.row.Unpack(o.Pairs()), e.at.Symmetry()
		}
	}
	at := q.rows.Index.Locate(b, o)
	if row := q.rows.Row(at.Slot()); row != 0 {
		return row.Unpack(o.Pairs()), at.Symmetry()
	}
	if !q.live {
		q.live = true
		q.fallbacks.Add(1)
	}
	return dp.Solve(b, o)
}

// A gameQuery gets the rows of a whole game. Each depends on the last, so their waits for memory
// cannot overlap. With vector instructions, one solve gives the last few sooner than the table does.
type gameQuery struct {
	query
	endgame dp.Memo
}

const endgamePairs = 5

func (g *gameQuery) row(b board.Board, o board.Occupancy) (board.Words, board.Symmetry) {
	if sys.Vector && o.Pairs() <= endgamePairs {
		return g.endgame.Row(b, o)
	}
	return g.query.row(b, o)
}

// expect reads the two rows that a value needs once the card at c, if there is one, is face up:
// the board's, and that of the board without that pair. Read together, they are one wait for memory.
func (q *query) expect(p game.Position, c board.Cell) {
	if b, o := p.Packed(); o.Has(c) {
		at := q.rows.Index.Locate(b, o)
		rest, _, restAt := q.clear(p, c)
		row, restRow := q.rows.Peek(at.Slot()), q.rows.Peek(restAt.Slot())
		q.known[0], q.known[1] = entry{b, at, row}, entry{rest, restAt, restRow}
	}
}

// clear returns the board of p without the card at c and its mate, that mate, and the location of that board.
func (t *Table) clear(p game.Position, c board.Cell) (board.Board, board.Cell, index.Location) {
	b, o := p.Packed()
	mate, rest := b.Clear(c)
	return rest, mate, t.rows.Index.Locate(rest, o.Without(c, mate))
}
