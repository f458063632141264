package mistake

import (
	"slices"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
)

// A Leg is the cursor's way to the next card to turn.
type Leg struct {
	From, To board.Cell
	Crossing bool            // whether it leads from a face-up card to its mate
	Cards    board.Occupancy // those that stop Ctrl+arrow
	Dealt    *board.Pictures // the board before any pair was cleared
}

// Press returns where an arrow key, with or without Ctrl, takes the cursor from a cell.
func (l Leg) Press(at board.Cell, key game.Key) board.Cell {
	if key < game.CtrlUp {
		return at.Step(Direction(key))
	}
	return at.Jump(Direction(key), l.Cards)
}

// Direction returns where an arrow key points, with or without Ctrl.
func Direction(key game.Key) board.Direction { return board.Direction(key % board.Directions) }

// Shortest returns the fewest keys that the leg takes.
func (l Leg) Shortest() int { return l.With(l.Press) }

// With returns the fewest keys that the leg would take if they did what press says.
func (l Leg) With(press func(at board.Cell, key game.Key) board.Cell) int {
	order := Order{game.Up, game.Down, game.Left, game.Right, game.CtrlUp, game.CtrlDown, game.CtrlLeft, game.CtrlRight}
	return l.search(order, func(at board.Cell, key game.Key, _ board.Occupancy) board.Cell { return press(at, key) })
}

// among returns the leg on which only the cards whose cells are kept stop Ctrl+arrow. It
// asks about cleared cards too.
func (l Leg) among(keep func(board.Cell) bool) Leg {
	l.Cards = 0
	for c := range board.Cell(board.Cells) {
		if l.Dealt[c] != 0 && keep(c) {
			l.Cards |= 1 << c
		}
	}
	return l
}

// InPair reports whether c is a card of the pair that the leg leads to.
func (l Leg) InPair(c board.Cell) bool { return l.Dealt[c] == l.Dealt[l.To] }

// InOpenPair reports whether c is the face-up card or its mate.
func (l Leg) InOpenPair(c board.Cell) bool { return l.Crossing && l.InPair(c) }

// Reversed returns the way back.
func (l Leg) Reversed() Leg {
	l.From, l.To = l.To, l.From
	return l
}

// search is a breadth-first search that tells press which cells it has already queued.
func (l Leg) search(order Order, press func(at board.Cell, key game.Key, visited board.Occupancy) board.Cell) int {
	var keys [board.Cells]uint8
	queue := append(make([]board.Cell, 0, board.Cells), l.From)
	visited := board.Occupancy(1) << l.From
	for i := 0; i < len(queue) && !visited.Has(l.To); i++ {
		for _, key := range order {
			if next := press(queue[i], key, visited); !visited.Has(next) {
				visited |= 1 << next
				keys[next] = keys[queue[i]] + 1
				queue = append(queue, next)
			}
		}
	}
	if !visited.Has(l.To) {
		return NoAnswer
	}
	return int(keys[l.To])
}

// An Order is the sequence in which a search tries the eight keys that move the cursor.
type Order [2 * board.Directions]game.Key

// Orders returns the orders that loops over the four directions can give: one loop that
// tries an arrow and its Ctrl+arrow together, or two loops, with either kind of key first.
func Orders() []Order {
	var orders []Order
	for digits := range game.Key(1 << 8) {
		arrows := []game.Key{digits >> 6, digits >> 4 & 3, digits >> 2 & 3, digits & 3}
		if len(slices.Compact(slices.Sorted(slices.Values(arrows)))) < board.Directions {
			continue
		}
		for _, first := range []game.Key{game.Up, game.CtrlUp} {
			var together, apart Order
			for i, arrow := range arrows {
				together[2*i], together[2*i+1] = arrow+first, arrow+game.CtrlUp-first
				apart[i], apart[board.Directions+i] = together[2*i], together[2*i+1]
			}
			orders = append(orders, together, apart)
		}
	}
	return orders
}
