package dp

import (
	"encoding/binary"
	"math/bits"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/distance"
	"example.com/cardmatch/internal/sys"
)

// Best lines.
//
// A line is a series of legs: some moves, and then Enter. The cursor runs downhill in a row, by
// the first key that lowers the value, and Enter comes where no move does. The number of moves
// is hard for the processor to guess, and a wrong guess costs more than a move. So a leg is one
// word, and the kernels find it without a branch: they pick the key for all 16 cells at once, and
// follow those keys from the cursor by shuffles.

// A leg has a byte for each key, from the lowest on: 16 times the key, plus the cell where it
// leaves the cursor. No cell is over six moves from another, so there is room for the Enter,
// which repeats to the end of the word.
type leg uint64

const legKeys = 8

// end returns the cell of the Enter.
func (l leg) end() board.Cell { return board.Cell(l >> 56 % board.Cells) }

// moves returns the number of keys before Enter, the only one that sets a byte's top bit.
func (l leg) moves() int { return bits.TrailingZeros64(uint64(l)&(0x80*everyByte)|1<<63) / 8 }

// descend returns the leg from the cursor, in a row that is seen by the symmetry s.
func descend(row board.Words, s board.Symmetry, cards board.Occupancy, cursor board.Cell) leg {
	image := &board.Images[s%board.Symmetries]
	if sys.Vector {
		return descendVector(row, image, cards, cursor)
	}
	return descendPortable(row, image, cards, cursor)
}

func descendPortable(row board.Words, image *[board.Cells]board.Cell, cards board.Occupancy, cursor board.Cell) (l leg) {
	var values board.Row
	values.Set(row)
	at := func(c board.Cell) int { return int(values[image[c%board.Cells]%board.Cells]) }
	tables, shift := distance.Shared(), 0
	for ; shift < 8*(legKeys-1); shift += 8 {
		moves := tables.Moves(cards, cursor)
		// The least of value, then key, takes no branch that the processor could guess wrong.
		try := func(k game.Key) int { return at(moves.To(uint(k)))<<3 | int(k) }
		best := min(
			min(try(game.Up), try(game.Down)), min(try(game.Left), try(game.Right)),
			min(try(game.CtrlUp), try(game.CtrlDown)), min(try(game.CtrlLeft), try(game.CtrlRight)))
		if best>>3 >= at(cursor) {
			break
		}
		cursor = moves.To(uint(best & 7))
		l |= (leg(best&7)<<4 | leg(cursor)) << shift
	}
	return l | (leg(game.Enter)<<4|leg(cursor))*everyByte<<shift
}

// A line gathers legs: two for each pair, and one for a card that is face up at the start.
type line struct {
	bytes [(2*board.MaxPairs + 1) * legKeys]byte
	n     int
}

func (l *line) add(next leg) {
	binary.LittleEndian.PutUint64(l.bytes[l.n:], uint64(next))
	l.n += next.moves() + 1
}

func (l *line) keys() []game.Key {
	keys := make([]game.Key, l.n)
	for i, b := range l.bytes[:l.n] {
		keys[i] = game.Key(b >> 4)
	}
	return keys
}

// Line returns a shortest solution: at each step, the first key that lowers the value. It stops
// short if that leads to no card, which only wrong rows can cause.
func Line(rows Source, p game.Position) []game.Key {
	var l line
	b, cards := p.Packed()
	cursor := board.CellAt(p.Cursor())
	if _, _, up := p.FaceUp(); up {
		b, cards, cursor = l.turnDown(rows, p)
	}
	tables := distance.Shared()
	for cards != 0 {
		row, s := rows(b, cards)
		toCard := descend(row, s, cards, cursor)
		card := toCard.end()
		if !cards.Has(card) {
			break
		}
		// A card that best play turns is matched next, so the distances to its mate can stand
		// for the values until then.
		cursor, b = b.Clear(card)
		d, s := tables.For(cards)
		toMate := descend((*board.Row)(&d[s.Cell(cursor)%board.Cells]).Words(), s, cards, card)
		l.add(toCard)
		l.add(toMate)
		cards = cards.Without(card, cursor)
	}
	return l.keys()
}

// turnDown adds the leg after which the face-up card of p is cleared or face down again, and
// returns what is left.
func (l *line) turnDown(rows Source, p game.Position) (board.Board, board.Occupancy, board.Cell) {
	var w walk
	w.start(rows, p)
	var values board.Row
	for c := range values {
		values[c] = uint8(w.value(board.Cell(c)))
	}
	first := descend(values.Words(), 0, w.cards, w.cursor)
	l.add(first)
	w.cursor = first.end()
	w.enter(rows)
	return w.board, w.cards, w.cursor
}
