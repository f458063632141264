package dp

import (
	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/distance"
)

// Values, hints, lines and losses.
//
// Until Enter does something, only the cursor moves, so one row has the value after any number
// of moves. A game therefore needs a row for each pair, not one for each key. All four questions
// walk through those rows, and the table and the live solver differ only in where they get them.

// A View is a row, kept in the cells to which a symmetry takes the board's own.
type View struct {
	Row      board.Row
	Symmetry board.Symmetry
}

// At returns the value from cell c.
func (v *View) At(c board.Cell) int { return int(v.Row[v.Symmetry.Cell(c)%board.Cells]) }

// A Source gives the row of any board.
type Source func(board.Board, board.Occupancy) View

// A walk is a game under way. It does not keep its Source, which would then be allocated.
type walk struct {
	tables *distance.Tables

	board  board.Board
	cards  board.Occupancy
	cursor board.Cell
	now    View // the values as the cards lie

	// These count only while a card is face up.
	turned        bool
	up, mate      board.Cell
	rest          board.Board // the board without those two
	down, cleared View        // the values with the card face down again, and with the pair gone
}

func (w *walk) start(rows Source, p game.Position) {
	w.tables = distance.Shared()
	w.board, w.cards = p.Packed()
	w.cursor, w.now = board.CellAt(p.Cursor()), rows(w.board, w.cards)
	if row, col, up := p.FaceUp(); up {
		w.turn(rows, board.CellAt(row, col))
		w.spread()
	}
}

// turn turns the card at c face up. It leaves w.now to spread, which not every caller needs.
func (w *walk) turn(rows Source, c board.Cell) {
	w.turned, w.up = true, c
	w.mate, w.rest = w.board.Clear(c)
	w.cleared = rows(w.rest, w.cards.Without(c, w.mate))
	w.down = w.now
}

// spread works out the values with a card face up. The next Enter that does anything is on one
// of the other cards. On the mate it clears the pair. On any other it turns both face down,
// which is sometimes quicker.
func (w *walk) spread() {
	d, s := w.tables.For(w.cards)
	var rows, costs [1]board.Row
	costs[0] = NoCards()
	for others := w.cards.Without(w.up, w.mate); others != 0; others &= others - 1 {
		costs[0][s.Cell(others.First())%board.Cells] = uint8(1 + w.down.At(others.First()))
	}
	costs[0][s.Cell(w.mate)%board.Cells] = uint8(1 + w.cleared.At(w.mate))
	Spread(rows[:], costs[:], d)
	w.now = View{rows[0], s}
}

// match clears the card that is face up, with the cursor on its mate.
func (w *walk) match() {
	w.board, w.cards, w.now, w.turned = w.rest, w.cards.Without(w.up, w.mate), w.cleared, false
}

func (w *walk) enter(rows Source) {
	switch {
	case !w.cards.Has(w.cursor), w.turned && w.cursor == w.up:
	case !w.turned:
		w.turn(rows, w.cursor)
		w.spread()
	case w.cursor == w.mate:
		w.match()
	default:
		w.now, w.turned = w.down, false
	}
}

// descend moves the cursor for as long as that lowers the value in v, each time by the first key
// that does, and appends those keys.
func (w *walk) descend(keys []game.Key, v *View) []game.Key {
	for {
		moves := w.tables.Moves(w.cards, w.cursor)
		// The least of value, then key, takes no branch that the processor could guess wrong.
		try := func(k game.Key) int { return v.At(moves.To(uint(k)))<<3 | int(k) }
		best := min(
			min(try(game.Up), try(game.Down)), min(try(game.Left), try(game.Right)),
			min(try(game.CtrlUp), try(game.CtrlDown)), min(try(game.CtrlLeft), try(game.CtrlRight)))
		if best>>3 >= v.At(w.cursor) {
			return keys
		}
		keys, w.cursor = append(keys, game.Key(best&7)), moves.To(uint(best&7))
	}
}

// Value returns the fewest keys from p.
func Value(rows Source, p game.Position) int {
	if _, _, up := p.FaceUp(); !up {
		row := rows(p.Packed())
		return row.At(board.CellAt(p.Cursor()))
	}
	var w walk
	w.start(rows, p)
	return w.now.At(w.cursor)
}

// After returns the fewest keys that remain after each key.
func After(rows Source, p game.Position) (left [game.Enter + 1]int) {
	var w walk
	w.start(rows, p)
	moves := w.tables.Moves(w.cards, w.cursor)
	for k := range game.Enter {
		left[k] = w.now.At(moves.To(uint(k)))
	}
	w.enter(rows)
	left[game.Enter] = w.now.At(w.cursor)
	return left
}

// Line returns a shortest solution: at each step, the first key that lowers the value. It stops
// short if no key does, which only wrong rows can cause.
func Line(rows Source, p game.Position) []game.Key {
	var w walk
	w.start(rows, p)
	keys := make([]game.Key, 0, w.now.At(w.cursor))
	if w.turned {
		keys = append(w.descend(keys, &w.now), game.Enter)
		w.enter(rows)
	}
	for !w.turned {
		if keys = w.descend(keys, &w.now); !w.cards.Has(w.cursor) {
			break
		}
		// A card that best play turns is matched next, so the distances to its mate can stand
		// for the values until then.
		w.turn(rows, w.cursor)
		d, s := w.tables.For(w.cards)
		keys = append(w.descend(append(keys, game.Enter), &View{d[s.Cell(w.mate)%board.Cells], s}), game.Enter)
		w.match()
	}
	return keys
}

// Losses returns what each key loses: 1, plus the value after it, less the value before it.
func Losses(rows Source, p game.Position, keys []game.Key) []int {
	var w walk
	w.start(rows, p)
	losses := make([]int, len(keys))
	for i, k := range keys {
		before := w.now.At(w.cursor)
		switch {
		case k < game.Enter:
			w.cursor = w.tables.Moves(w.cards, w.cursor).To(uint(k))
		case k == game.Enter:
			w.enter(rows)
		}
		losses[i] = 1 + w.now.At(w.cursor) - before
	}
	return losses
}
