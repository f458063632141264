package dp

import (
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/distance"
)

// FaceUp returns the fewest keys from p, which has a card face up. same is the row of its
// board, and rowOf is asked once, for the row of the board without that card's pair.
//
// The next Enter that does anything is on one of the other cards. On the mate it clears
// the pair. On any other it turns both face down, which is sometimes quicker.
func FaceUp(p board.Position, same board.Row, rowOf func(board.Position) board.Row) int {
	up, _ := p.FaceUp()
	d, pictures := distance.For(p.Occupancy()), p.Pictures()
	best := uint8(noCard)
	for rest := p.Occupancy().Without(up, up); rest != 0; rest &= rest - 1 {
		c := rest.First()
		after := same[c]
		if pictures[c] == pictures[up] {
			after = rowOf(p.WithCursor(c).Enter())[c]
		}
		best = min(best, d[c][p.Cursor()]+1+after)
	}
	return int(best)
}
