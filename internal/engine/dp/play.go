package dp

import (
	"slices"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/distance"
)

// Values, hints and losses; lines are in line.go.
//
// Until Enter does something, only the cursor moves, so one row has the value after any number
// of moves. A game therefore needs a row for each pair, not one for each key. All four questions
// walk through those rows, and the table and the live solver differ only in where they get them.

// A Source gives the row of any board, or of the board that a symmetry makes of it.
type Source func(board.Board, board.Occupancy) (board.Words, board.Symmetry)

// A View is a row from a Source. To follow a few cells there is quicker than to turn it back.
type View struct {
	row      board.Row
	symmetry board.Symmetry
}

// Set takes what a Source gives.
func (v *View) Set(row board.Words, s board.Symmetry) {
	v.row.Set(row)
	v.symmetry = s
}

// at returns the value from cell c.
func (v *View) at(c board.Cell) int { return int(v.row[v.symmetry.Cell(c)%board.Cells]) }

// FaceUp returns the fewest keys from the cursor, with the card at up face up. down is the board's
// row, and cleared the value from that card's mate once the two are gone.
//
// The next Enter that does anything is on one of the other cards. On the mate it clears the
// pair. On any other it turns both face down, which is sometimes quicker.
func FaceUp(cards board.Occupancy, cursor, up, mate board.Cell, down *View, cleared int) int {
	d, s := distance.Shared().For(cards)
	from := s.Cell(cursor) % board.Cells
	enterAt := func(c board.Cell) int { return int(d[s.Cell(c)%board.Cells][from]) + 1 }
	best := enterAt(mate) + cleared
	// To turn both face down takes an Enter, and leaves no less to do than from here.
	if best <= 1+down.at(cursor) {
		return best
	}
	for others := cards.Without(up, mate); others != 0; others &= others - 1 {
		best = min(best, enterAt(others.First())+down.at(others.First()))
	}
	return best
}

// A walk is a game under way. Each method that needs rows takes the Source as an argument. If a
// walk held it in a field, the compiler would put the caller's Source on the heap, and every
// question would allocate.
type walk struct {
	tables *distance.Tables

	board  board.Board
	cards  board.Occupancy
	cursor board.Cell
	down   View // the board's row

	// These count only while a card is face up.
	turned   bool
	up, mate board.Cell
	rest     board.Board // the board without those two
	cleared  View        // and its row
}

func (w *walk) start(rows Source, p game.Position) {
	w.tables, w.cursor = distance.Shared(), board.CellAt(p.Cursor())
	w.board, w.cards = p.Packed()
	w.down.Set(rows(w.board, w.cards))
	if row, col, up := p.FaceUp(); up {
		w.turn(rows, board.CellAt(row, col))
	}
}

// value returns the fewest keys, were the cursor at c.
func (w *walk) value(c board.Cell) int {
	if w.turned {
		return FaceUp(w.cards, c, w.up, w.mate, &w.down, w.cleared.at(w.mate))
	}
	return w.down.at(c)
}

// turn turns the card at c face up.
func (w *walk) turn(rows Source, c board.Cell) {
	w.turned, w.up = true, c
	w.mate, w.rest = w.board.Clear(c)
	w.cleared.Set(rows(w.rest, w.cards.Without(c, w.mate)))
}

func (w *walk) enter(rows Source) {
	switch {
	case !w.cards.Has(w.cursor), w.turned && w.cursor == w.up:
	case !w.turned:
		w.turn(rows, w.cursor)
	case w.cursor == w.mate:
		w.board, w.cards, w.down, w.turned = w.rest, w.cards.Without(w.up, w.mate), w.cleared, false
	default:
		w.turned = false
	}
}

// Value returns the fewest keys from p.
func Value(rows Source, p game.Position) int {
	if _, _, up := p.FaceUp(); !up {
		var row View
		row.Set(rows(p.Packed()))
		return row.at(board.CellAt(p.Cursor()))
	}
	var w walk
	w.start(rows, p)
	return w.value(w.cursor)
}

// After returns the fewest keys that remain after each key.
func After(rows Source, p game.Position) (left [game.Enter + 1]int) {
	var w walk
	w.start(rows, p)
	moves := w.tables.Moves(w.cards, w.cursor)
	for k := range game.Enter {
		left[k] = w.value(moves.To(uint(k)))
	}
	// Some key lowers the value. If no move does, it is Enter, and that needs no second row.
	if now := w.value(w.cursor); now > 0 && slices.Min(left[:game.Enter]) >= now {
		left[game.Enter] = now - 1
	} else {
		w.enter(rows)
		left[game.Enter] = w.value(w.cursor)
	}
	return left
}

// Losses returns what each key loses: 1, plus the value after it, less the value before it.
func Losses(rows Source, p game.Position, keys []game.Key) []int {
	var w walk
	w.start(rows, p)
	losses, before := make([]int, len(keys)), w.value(w.cursor)
	for i, k := range keys {
		switch {
		case k < game.Enter:
			w.cursor = w.tables.Moves(w.cards, w.cursor).To(uint(k))
		case k == game.Enter:
			w.enter(rows)
		}
		after := w.value(w.cursor)
		losses[i], before = 1+after-before, after
	}
	return losses
}
