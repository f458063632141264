package dp

import (
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/distance"
)

// FaceUp returns the fewest keys from p, which has a card face up. cleared is the value from
// that card's mate once the two are gone, and same gives the values of p's own board.
//
// The next Enter that does anything is on one of the other cards. On the mate it clears
// the pair. On any other it turns both face down, which is sometimes quicker.
func FaceUp(p board.Position, mate board.Cell, cleared int, same func(board.Cell) int) int {
	up, _ := p.FaceUp()
	d, s := distance.Shared().For(p.Occupancy())
	cursor := s.Cell(p.Cursor())
	best := int(d[s.Cell(mate)][cursor]) + 1 + cleared
	// To turn both face down takes an Enter, and leaves no less to do than from here.
	if best <= 1+same(p.Cursor()) {
		return best
	}
	for rest := p.Occupancy().Without(up, mate); rest != 0; rest &= rest - 1 {
		c := rest.First()
		best = min(best, int(d[s.Cell(c)][cursor])+1+same(c))
	}
	return best
}
