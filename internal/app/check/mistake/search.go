package mistake

import (
	"slices"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
)

// rules say how a search departs from the right one, which is the zero value.
type rules struct {
	order             func(move) int // if set, only the moves that score least are followed
	greedy            bool           // whether order chooses among all pairs, not only within each
	short             uint8          // the directions, a bit each, in which Ctrl+arrow misses the last cell
	onlyOnesStop      bool
	clearedCardsStop  bool
	freeEnter         bool
	onlyFirstPictures bool // whether pictures above the number of pairs are left on the board
}

// A move clears a pair: reach keys to its first card, and cross keys on to its second.
type move struct {
	first, second board.Cell
	reach, cross  int
}

func nearerCard(m move) int { return m.reach }
func wholePair(m move) int  { return m.reach + m.cross }

// A state is the cards that are left, and the cursor.
type state struct {
	cards  board.Occupancy
	cursor board.Cell
}

// A search solves one position under mistaken rules.
type search struct {
	rules
	start     board.Position
	wanted    board.Occupancy // the cards that it sets out to clear
	stoppers  board.Occupancy // the cards that can stop Ctrl+arrow
	guesses   map[state]Guess
	distances map[state][board.Cells]uint8
}

func (r rules) solve(p game.Position) Guess {
	s := search{rules: r, start: board.Position(p), guesses: map[state]Guess{}, distances: map[state][board.Cells]uint8{}}
	for c, picture := range s.start.Pictures() {
		if picture != 0 && (!r.onlyFirstPictures || int(picture) <= p.Pairs()) {
			s.wanted |= 1 << c
		}
		if picture != 0 && (!r.onlyOnesStop || picture == 1) {
			s.stoppers |= 1 << c
		}
	}
	return s.best(state{s.start.Occupancy(), s.start.Cursor()})
}

// best takes the least over the choices that the search makes in earnest. Within a
// choice the moves are tied and any one may be followed, which widens the guess.
func (s *search) best(at state) Guess {
	if at.cards&s.wanted == 0 {
		return Guess{}
	}
	if g, ok := s.guesses[at]; ok {
		return g
	}
	best := exactly(NoAnswer)
	for _, tied := range s.choices(at) {
		g := Guess{Least: NoAnswer}
		for _, m := range tied {
			keys := wholePair(m)
			if !s.freeEnter {
				keys += 2
			}
			rest := s.best(state{at.cards.Without(m.first, m.second), m.second})
			g = Guess{min(g.Least, keys+rest.Least), max(g.Most, keys+rest.Most)}
		}
		best = Guess{min(best.Least, g.Least), min(best.Most, g.Most)}
	}
	s.guesses[at] = best
	return best
}

func (s *search) choices(at state) [][]move {
	var moves []move
	for i := range board.MaxPairs {
		if a, b := s.start.Board().Pair(i); a != b && (at.cards & s.wanted).Has(a) {
			moves = append(moves, s.move(at, a, b), s.move(at, b, a))
		}
	}
	if s.order == nil {
		return slices.Collect(slices.Chunk(moves, 1))
	}
	rivals := 2
	if s.greedy {
		rivals = len(moves)
	}
	var choices [][]move
	for group := range slices.Chunk(moves, rivals) {
		least := s.order(slices.MinFunc(group, func(m, n move) int { return s.order(m) - s.order(n) }))
		choices = append(choices, slices.DeleteFunc(group, func(m move) bool { return s.order(m) > least }))
	}
	return choices
}

func (s *search) move(at state, first, second board.Cell) move {
	return move{first, second, s.distance(at, first), s.distance(state{at.cards, first}, second)}
}

func (s *search) distance(from state, to board.Cell) int {
	from.cards &= s.stoppers
	if s.clearedCardsStop {
		from.cards = s.stoppers
	}
	keys, ok := s.distances[from]
	if !ok {
		keys = s.walk(from)
		s.distances[from] = keys
	}
	return int(keys[to])
}

// walk returns the fewest keys to every cell, by a breadth-first search.
func (s *search) walk(from state) (keys [board.Cells]uint8) {
	queue := append(make([]board.Cell, 0, board.Cells), from.cursor)
	seen := board.Occupancy(1) << from.cursor
	for i := 0; i < len(queue); i++ {
		c := queue[i]
		for d := range board.Direction(board.Directions) {
			for _, next := range [...]board.Cell{c.Step(d), s.jump(c, d, from.cards)} {
				if !seen.Has(next) {
					seen |= 1 << next
					keys[next] = keys[c] + 1
					queue = append(queue, next)
				}
			}
		}
	}
	return keys
}

func (s *search) jump(c board.Cell, d board.Direction, cards board.Occupancy) board.Cell {
	to := c.Jump(d, cards)
	if atEdge := to.Step(d) == to; atEdge && to != c && s.short>>d&1 != 0 {
		return to.Step(d ^ 1) // opposite directions differ in their lowest bit
	}
	return to
}
