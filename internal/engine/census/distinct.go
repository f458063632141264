package census

import (
	"fmt"
	"math/rand/v2"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/phrase"
)

// An orbit names all the positions that symmetries make of one another: 16 times their slot,
// plus the least cell that any of them has the cursor on there.
type orbit uint32

func (m match) orbit() orbit {
	least := m.cursor
	if m.twins < board.Symmetries { // some symmetries keep the board, and move only the cursor
		same := m.Board.Pictures()
		for s := range board.Symmetry(board.Symmetries) {
			if s.Cell(m.cursor) < least && s.Board(m.Board).Pictures() == same {
				least = s.Cell(m.cursor)
			}
		}
	}
	return orbit(m.Slot)*board.Cells + orbit(least)
}

// distinct returns what picks count matches, one at each call, of different orbits.
func (s *Sampler) distinct(count int) (func(*rand.Rand) match, error) {
	// An orbit has at most 8 positions, so below this bound at least every other pick is new.
	// Above it the last ones could take very long to hit, or not exist.
	if count > int(s.total)/(2*board.Symmetries) {
		return s.shuffled(count)
	}
	seen := map[orbit]bool{}
	return func(r *rand.Rand) match {
		for {
			m := s.pick(r)
			if o := m.orbit(); !seen[o] {
				seen[o] = true
				return m
			}
		}
	}, nil
}

// shuffled is distinct by listing every orbit, as the number of a position in it.
func (s *Sampler) shuffled(count int) (func(*rand.Rand) match, error) {
	var left []int32
	for i, nth := range s.starts {
		if nth == s.total || i+1 < len(s.starts) && s.starts[i+1] == nth {
			continue // nothing in this group matches
		}
		l, group := s.group(i)
		for m := range l.matches(group) {
			if m.orbit()%board.Cells == orbit(m.cursor) {
				left = append(left, nth)
			}
			nth += int32(m.twins)
		}
	}
	if count > len(left) {
		return nil, fmt.Errorf("the count is %s, but up to symmetry only %s can be drawn; ask for at most that",
			phrase.Number(count), phrase.Count(len(left), "such position"))
	}
	return func(r *rand.Rand) match {
		i := r.IntN(len(left))
		left[0], left[i] = left[i], left[0]
		nth := left[0]
		left = left[1:]
		return s.nth(nth)
	}, nil
}
