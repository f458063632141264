package check

import (
	_ "embed"
	"math/rand/v2"
	"strings"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/app/check/mistake"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/solver"
)

// hardest lists positions that need the most keys for their number of pairs. They are
// too rare to come upon: 16 of the 21 million with four pairs.
//
//go:embed hardest.txt
var hardest string

// A sampler draws positions. The same seed and stream give the same draws.
type sampler struct{ *rand.Rand }

func newSampler(seed uint64, stream int) sampler {
	return sampler{rand.New(rand.NewPCG(seed, uint64(stream)))}
}

// random draws any board and cursor, with any numbering that has no gaps.
func (s sampler) random(pairs int) layout {
	l := layout{cursor: board.Cell(s.IntN(board.Cells))}
	for card, c := range s.Perm(board.Cells)[:2*pairs] {
		l.cells[c] = uint8(card/2 + 1)
	}
	return l
}

// numbered numbers l anew from pictures 1 to highest, which leaves gaps if there is room.
func (s sampler) numbered(l layout, highest int) layout {
	var numbers []uint8
	for _, n := range s.Perm(max(highest, len(l.pictures()))) {
		numbers = append(numbers, uint8(n+1))
	}
	return l.renumbered(numbers)
}

// disguised turns or mirrors l and numbers it anew, with gaps about one time in four.
func (s sampler) disguised(l layout) layout {
	l = l.turned(index.Symmetry(s.IntN(index.Symmetries)))
	if s.IntN(4) == 0 {
		return s.numbered(l, publishedPairs)
	}
	return s.numbered(l, 0)
}

// hard climbs from a random position towards one that needs more keys.
func (s sampler) hard(pairs int) layout {
	best, most := s.random(pairs), 0
	for range 40 {
		l, a, b := best, s.IntN(board.Cells), s.IntN(board.Cells)
		l.cells[a], l.cells[b] = l.cells[b], l.cells[a]
		if keys := solver.MinKeys(l.position()); keys >= most {
			best, most = l, keys
		}
	}
	return best
}

// find draws until a position is wanted. It tries gaps only when all else has failed, so
// that a solution's trouble with them is not mixed up with another.
func (s sampler) find(pairs int, wanted func(game.Position) bool) (game.Position, bool) {
	tries := max(4, 1<<13>>(2*pairs)) // a model takes about three times as long for each pair more
	for i := range tries + min(tries, 16) {
		l := s.random(pairs)
		if i >= tries {
			l = s.numbered(l, publishedPairs)
		}
		if p := l.position(); wanted(p) {
			return p, true
		}
	}
	return game.Position{}, false
}

// trips returns the test for a position on which model is wrong, if its ties fall badly.
func trips(model mistake.Model) func(game.Position) bool {
	return func(p game.Position) bool {
		guess, keys := model(p), solver.MinKeys(p)
		return guess.Least != keys || guess.Most != keys
	}
}

// A deck is the sequence of positions to try for one number of pairs.
type deck struct {
	sampler
	pairs   int
	opening []game.Position // dealt first, as they are
	owed    int             // how many are dealt even when time is up
	dealt   int
}

func newDeck(pairs int, seed uint64) *deck {
	d := &deck{sampler: newSampler(seed, pairs), pairs: pairs}
	if pairs == 1 {
		d.opening = allOfOnePair()
	} else {
		d.opening = append(records(pairs), d.traps()...)
	}
	// Up to three pairs even a slow solution is quick, and every known mistake shows.
	if d.owed = 1; pairs <= 3 {
		d.owed = len(d.opening)
	}
	return d
}

// next deals the opening, and then random positions with hard ones, and the opening's in
// disguise, mixed in.
func (d *deck) next() game.Position {
	i := d.dealt
	d.dealt++
	switch {
	case i < len(d.opening):
		return d.opening[i]
	case i%16 == 0:
		return d.disguised(layoutOf(d.opening[d.IntN(len(d.opening))])).position()
	case i%16 == 8:
		return d.disguised(d.hard(d.pairs)).position()
	}
	return d.disguised(d.random(d.pairs)).position()
}

// traps returns a position on which each model of a known mistake fails, if it finds one.
func (d *deck) traps() []game.Position {
	var traps []game.Position
	for _, m := range mistake.All() {
		for _, model := range m.Models {
			if p, ok := d.find(d.pairs, trips(model)); ok {
				traps = append(traps, p)
			}
		}
	}
	return traps
}

func allOfOnePair() []game.Position {
	var all []game.Position
	for a := range board.Cell(board.Cells) {
		for b := a + 1; b < board.Cells; b++ {
			for cursor := range board.Cell(board.Cells) {
				all = append(all, game.Position(board.Board(0).With(0, a, b).At(cursor)))
			}
		}
	}
	return all
}

func records(pairs int) []game.Position {
	var records []game.Position
	for line := range strings.Lines(hardest) {
		if p, err := game.Parse(line); err == nil && p.Pairs() == pairs {
			records = append(records, p)
		}
	}
	return records
}
