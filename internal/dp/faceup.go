package dp

import (
	"example.com/cardmatch/internal/board"
	"example.com/cardmatch/internal/distance"
)

// FaceUp returns the fewest keys from p, which has a card face up. rowOf gives the row
// of a position's board.
//
// The next Enter that does anything is on one of the other cards. On the mate it clears
// the pair. On any other it turns both face down, which is sometimes quicker.
func FaceUp(p board.Position, rowOf func(board.Position) board.Row) int {
	up, _ := p.FaceUp()
	d, same := distance.For(p.Occupancy()), rowOf(p)
	best := uint8(NoCard)
	for rest := p.Occupancy().Without(up, up); rest != 0; rest &= rest - 1 {
		c := rest.First()
		after := same[c]
		if next := p.WithCursor(c).Enter(); next.Board() != p.Board() {
			after = rowOf(next)[c]
		}
		best = min(best, d[c][p.Cursor()]+1+after)
	}
	return int(best)
}
