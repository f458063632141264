// Package dp holds the recurrence that solves the game.
//
// With every card face down, a best play never turns two cards that do not match: it
// could leave out both Enters, and the cursor would move just the same, since a card
// stops Ctrl+arrow whichever way it faces. So a best play is an order of the pairs, and
// an order within each. Between two Enters the occupancy does not change, and the
// cursor takes a shortest way, whose length d the distance package knows. Hence
//
//	V(board, cursor) = min over cards a, with mate b, of
//	                   d(cursor, a) + 1 + d(a, b) + 1 + V(board without a and b, b)
//
// All but the first term are the same for every cursor. Call them the cost of card a.
// A board's whole row is then the least, cell by cell, of "the distances to a, plus the
// cost of a": a broadcast, an add and a minimum on 16 bytes for each card.
//
// [Solve] runs that over the 2^n subsets of one board's pairs, with the smaller subsets
// as its memo. Distances are kept only for classes, so it works out each subset's row in
// the cells of its class, and follows the cards there by a symmetry. A [Memo] keeps those
// rows, which are all that a game on the board can need. The generator's memo is the layer
// below, so it works out the costs itself and calls [Spread].
//
// Without vector instructions, a row is a few sets of cells in one word: see portable.go.
package dp

import (
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/distance"
	"example.com/cardmatch/internal/sys"
)

const everyByte = 0x0101010101010101

// noCard is the cost of an empty cell: more than any value, with room to add a distance.
const noCard = 100

// NoCards returns the costs of a board before any card is counted.
func NoCards() (costs board.Row) {
	costs.Set(board.Words{Low: noCard * everyByte, High: noCard * everyByte})
	return costs
}

// Solve is the [Source] that works each row out afresh, which suits a question that needs one or
// two. It gives the row in the cells of the board's class.
func Solve(b board.Board, o board.Occupancy) (board.Words, board.Symmetry) {
	var last [1]board.Row
	tables := distance.Shared()
	solveSubsets(last[:], b, o.Pairs(), tables)
	_, s := tables.For(o)
	return withEnters(&last[0], o.Pairs()), s
}

// A Memo holds the rows of a board and of all the boards that clearing its pairs leads to.
// The zero Memo holds the empty board. It is for one game.
type Memo struct {
	board board.Board
	cards board.Occupancy
	rows  [1 << board.MaxPairs]board.Row // by subset: bit i stands for pair i
}

// withEnters adds the Enters, which are the same for every order and which the solvers leave out.
func withEnters(row *board.Row, pairs int) board.Words {
	w, enters := row.Words(), 2*uint64(pairs)*everyByte
	return board.Words{Low: w.Low + enters, High: w.High + enters}
}

// Row is a [Source] that solves only a board that m does not hold.
func (m *Memo) Row(b board.Board, o board.Occupancy) (board.Words, board.Symmetry) {
	tables := distance.Shared()
	if o&^m.cards != 0 {
		m.board, m.cards = b, o
		solveSubsets(m.rows[:], b, o.Pairs(), tables)
	}
	subset := uint8(0)
	for i := range m.cards.Pairs() {
		card, _ := m.board.Pair(i)
		subset |= uint8(o>>card&1) << i
	}
	_, s := tables.For(o)
	return withEnters(&m.rows[subset], o.Pairs()), s
}

func solveSubsets(rows []board.Row, b board.Board, pairs int, tables *distance.Tables) {
	var occupancies subsets
	occupancies.fill(b, pairs)
	if sys.Vector {
		solveVector(rows, b, pairs, &occupancies, tables)
	} else {
		solvePortable(rows, b, pairs, &occupancies, tables)
	}
}

// subsets holds the occupancy of each subset of a board's pairs, four to a word. Each is
// halved, as [distance.Tables] takes it.
type subsets [1 << board.MaxPairs / 4]uint64

func (s *subsets) fill(b board.Board, pairs int) {
	pair := func(i int) uint64 {
		x, y := b.Pair(i)
		return (1<<x ^ 1<<y) / 2
	}
	s[0] = pair(0)*0x0001_0000_0001_0000 | pair(1)*0x0001_0001_0000_0000
	for i, size := 2, 1; i < pairs; i, size = i+1, 2*size {
		added := pair(i) * 0x0001_0001_0001_0001
		for j, four := range s[:size] {
			s[size+j] = four | added
		}
	}
}

func (s *subsets) occupancy(subset uint8) board.Occupancy {
	return 2 * board.Occupancy(s[subset/4]>>(subset%4*16))
}

// Spread turns the costs of the cells of each board into its row. The boards all have the
// distances d.
func Spread(rows, costs []board.Row, d *distance.Table) {
	if sys.Vector {
		spreadVector(rows[:len(costs)], costs, d)
	} else {
		spreadPortable(rows, costs, d)
	}
}
