// Package testaid deals random positions, for benchmarks and tests, and has the tests' oracle.
package testaid

import (
	"math/rand/v2"

	"example.com/cardmatch/game"
)

// A Raw position is as a program first has it, before [game.NewPosition].
type Raw struct {
	Grid     [4][4]int
	Row, Col int
}

// Position packs r, which must be valid.
func (r *Raw) Position() game.Position {
	p, err := game.NewPosition(r.Grid, r.Row, r.Col)
	if err != nil {
		panic(err)
	}
	return p
}

// Deal deals n uniform positions with pictures from 1 to pairs.
func Deal(seed uint64, pairs, n int) []Raw {
	random := rand.New(rand.NewPCG(seed, uint64(pairs)))
	cells := [16]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}
	hands := make([]Raw, n)
	for i := range hands {
		r := &hands[i]
		for card := range 2 * pairs {
			pick := card + random.IntN(len(cells)-card)
			cells[card], cells[pick] = cells[pick], cells[card]
			r.Grid[cells[card]/4][cells[card]%4] = card/2 + 1
		}
		r.Row, r.Col = random.IntN(4), random.IntN(4)
	}
	return hands
}

// DealMixed deals n positions of each size from 0 to maxPairs, with any picture numbers.
// Half of those that have cards have one face up.
func DealMixed(seed uint64, maxPairs, n int) []game.Position {
	random := rand.New(rand.NewPCG(seed, ^uint64(0)))
	var positions []game.Position
	for pairs := range maxPairs + 1 {
		for i, r := range Deal(seed, pairs, n) {
			pictures := random.Perm(255)
			for c := range 16 {
				if cell := &r.Grid[c/4][c%4]; *cell != 0 {
					*cell = pictures[*cell] + 1
				}
			}
			p := r.Position()
			for turn := pairs > 0 && i%2 == 1; turn; {
				if q, err := p.WithFaceUp(random.IntN(4), random.IntN(4)); err == nil {
					p, turn = q, false
				}
			}
			positions = append(positions, p)
		}
	}
	return positions
}
