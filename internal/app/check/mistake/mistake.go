// Package mistake models the mistakes that solutions of the puzzle are known to make:
// for any position, it says what a solution with that mistake would answer.
package mistake

import (
	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/solver"
)

// A Mistake is a known way to be wrong.
type Mistake struct {
	Name        string  `json:"name"`
	Description string  `json:"description"`
	Models      []Model `json:"-"` // one for each way in which it is written
}

// A Model predicts what a mistaken solution answers.
type Model func(game.Position) Guess

// A Guess is a range of answers. It is wider than one answer only where solutions with
// the same mistake break ties in different ways.
type Guess struct{ Least, Most int }

// NoAnswer stands for a crash, or for a value that cannot be a count of keys, such as
// undefined or the "infinity" that a search started from.
const NoAnswer = 1000

func exactly(keys int) Guess { return Guess{keys, keys} }

// Allows reports whether keys is in the range.
func (g Guess) Allows(keys int) bool { return g.Overlaps(exactly(keys)) }

// Overlaps reports whether some answer would fit both guesses.
func (g Guess) Overlaps(h Guess) bool { return g.Least <= h.Most && h.Least <= g.Most }

// All returns the known mistakes.
func All() []Mistake {
	const up, down, left, right = 1 << board.Up, 1 << board.Down, 1 << board.Left, 1 << board.Right
	return []Mistake{{
		"nearer-card-first",
		"it goes to the nearer card of a pair first; the farther one can be the better start",
		withAnyTies(nearerCard),
	}, {
		"cheaper-order-only",
		"it tries both orders of a pair, but goes on only from the cheaper; the dearer can leave the cursor in a better place",
		withAnyTies(wholePair),
	}, {
		"nearest-pair-first",
		"it always clears the nearest pair first; every order of the pairs has to be tried",
		[]Model{rules{greedy: true, order: nearerCard}.solve, rules{greedy: true, order: wholePair}.solve},
	}, {
		"ctrl-stops-only-at-1",
		"Ctrl+arrow stops only at cards numbered 1; every card stops it",
		[]Model{rules{onlyOnesStop: true}.solve},
	}, {
		"ctrl-off-by-one",
		"Ctrl+arrow is off by one at an edge; it must reach the last cell of a row or column",
		[]Model{
			rules{short: up | left}.solve, rules{short: down | right}.solve, rules{short: up | down | left | right}.solve,
			rules{short: up}.solve, rules{short: down}.solve, rules{short: left}.solve, rules{short: right}.solve,
		},
	}, {
		"cleared-cards-stop-ctrl",
		"cleared cards still stop Ctrl+arrow; a pair must leave the board once it is matched",
		[]Model{rules{clearedCardsStop: true}.solve},
	}, {
		"enter-not-counted",
		"Enter is not counted; it costs one key, so two for each pair",
		[]Model{rules{freeEnter: true}.solve},
	}, {
		"pictures-1-to-k",
		"it assumes that the pictures are numbered 1 to k; take the numbers from the board",
		[]Model{failsOnGaps, rules{onlyFirstPictures: true}.solve},
	}, {
		"pair-in-line-never-matches",
		"a pair within one row or column never matches; two cells differ if the row or the column does",
		[]Model{failsOnPairsInLine},
	}}
}

// withAnyTies models a search that follows one order of each pair. Most break a tie by
// reading order, one way or the other, and the last model allows for the rest.
func withAnyTies(order func(move) int) []Model {
	return []Model{
		rules{order: func(m move) int { return order(m)*board.Cells + int(m.first) }}.solve,
		rules{order: func(m move) int { return order(m)*board.Cells - int(m.first) }}.solve,
		rules{order: order}.solve,
	}
}

func failsOnGaps(p game.Position) Guess {
	for _, picture := range board.Position(p).Pictures() {
		if int(picture) > p.Pairs() {
			return exactly(NoAnswer)
		}
	}
	return exactly(solver.MinKeys(p))
}

func failsOnPairsInLine(p game.Position) Guess {
	for i := range p.Pairs() {
		if a, b := board.Position(p).Board().Pair(i); a/4 == b/4 || a%4 == b%4 {
			return exactly(NoAnswer)
		}
	}
	return exactly(solver.MinKeys(p))
}
