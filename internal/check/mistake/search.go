package mistake

import (
	"slices"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/suite"
	"example.com/cardmatch/internal/engine/board"
)

// Rules say how a search over the orders of the cards departs from the right one, which
// is the zero value.
type Rules struct {
	Keys   func(Leg) int  // how many a leg is taken to need, or NoAnswer; nil is [Leg.Shortest]
	Prefer func(Move) int // if set, only the moves that score least are followed
	Greedy bool           // whether Prefer chooses among all pairs, not only within each
	Stays  bool           // whether the cursor goes on from a pair's first card
}

// A Move clears a pair: Reach keys to its first card, and Cross keys on to its second.
type Move struct {
	First, Second board.Cell
	Reach, Cross  int
}

// A state is the cards that are left, and the cursor.
type state struct {
	cards  board.Occupancy
	cursor board.Cell
}

// A search solves one position under mistaken rules.
type search struct {
	Rules
	board    board.Board
	pictures board.Pictures
	guesses  map[state]Guess
}

// Solve is the [Model] of a solution that follows r.
func (r Rules) Solve(p game.Position) Guess {
	if r.Keys == nil {
		r.Keys = Leg.Shortest
	}
	l := suite.LayoutOf(p)
	pairs, cards := p.Packed()
	s := search{r, pairs, l.Cells, map[state]Guess{}}
	return s.best(state{cards, l.Cursor})
}

// best takes the least over the choices that the search really tries. Within a choice
// the moves are tied and any one may be followed, which widens the guess.
func (s *search) best(at state) Guess {
	if at.cards == 0 {
		return Guess{}
	}
	if g, ok := s.guesses[at]; ok {
		return g
	}
	moves := Moves(s.board, Leg{From: at.cursor, Cards: at.cards, Dealt: &s.pictures}, s.Keys)
	rivals := 1 // how many moves compete in one choice
	switch {
	case s.Greedy:
		rivals = len(moves)
	case s.Prefer != nil:
		rivals = 2
	}
	best := Exactly(NoAnswer)
	for choice := range slices.Chunk(moves, rivals) {
		g := Guess{Least: NoAnswer}
		for _, m := range s.preferred(choice) {
			next := state{at.cards.Without(m.First, m.Second), m.Second}
			if s.Stays {
				next.cursor = m.First
			}
			keys, rest := m.Reach+m.Cross+2, s.best(next)
			g = Guess{min(g.Least, keys+rest.Least), max(g.Most, keys+rest.Most)}
		}
		best = Guess{min(best.Least, g.Least), min(best.Most, g.Most)}
	}
	s.guesses[at] = best
	return best
}

// Moves returns both orders of each pair that is left where a leg starts, side by side.
func Moves(pairs board.Board, reach Leg, keys func(Leg) int) []Move {
	moves := make([]Move, 0, board.Cells)
	for i := range board.MaxPairs {
		a, b := pairs.Pair(i)
		if a == b || !reach.Cards.Has(a) {
			continue
		}
		for range 2 {
			reach.To = a
			cross := Leg{From: a, To: b, Cards: reach.Cards, Dealt: reach.Dealt, Crossing: true}
			moves = append(moves, Move{a, b, keys(reach), keys(cross)})
			a, b = b, a
		}
	}
	return moves
}

func (s *search) preferred(moves []Move) []Move {
	if s.Prefer == nil {
		return moves
	}
	least := s.Prefer(slices.MinFunc(moves, func(m, n Move) int { return s.Prefer(m) - s.Prefer(n) }))
	return slices.DeleteFunc(moves, func(m Move) bool { return s.Prefer(m) > least })
}
