// Package mistake models the mistakes that solutions of the puzzle are known to make:
// for any position, it says what a solution with that mistake would answer.
package mistake

import "example.com/cardmatch/game"

// A Mistake is a known way to be wrong.
type Mistake struct {
	Name        string  `json:"name"`
	Description string  `json:"description"` // what the solution does; what is true
	Models      []Model `json:"-"`           // one for each way in which it is written
}

// A Model predicts what a mistaken solution answers.
type Model func(game.Position) Guess

// A Guess is a range of answers. It is wider than one answer only where solutions with
// the same mistake break ties in different ways.
type Guess struct{ Least, Most int }

// NoAnswer stands for a crash, or for a value that cannot be a count of keys, such as
// undefined or the "infinity" that a search started from.
const NoAnswer = 1000

// Exactly returns the guess that allows only keys.
func Exactly(keys int) Guess { return Guess{keys, keys} }

// Allows reports whether keys is in the range.
func (g Guess) Allows(keys int) bool { return g.Least <= keys && keys <= g.Most }

// Two mistakes have no model. NoGaps shows in failing nearly every board with gaps in its
// numbering, in ways that are anyone's guess. Prints shows in a solution's output.
var (
	NoGaps = Mistake{Name: "pictures-1-to-k", Description: "it assumes that the pictures are numbered 1 to k; take the numbers from the board"}
	Prints = Mistake{Name: "prints-the-answer", Description: "it prints the right number; solution must return it"}
)

// All returns the mistakes that have models. Those that it adds to [Targeted] fail the
// fixed tests without any being chosen for them.
func All() []Mistake {
	return append(Targeted(), []Mistake{{
		"cursor-stays-on-first-card",
		"it goes on from a pair's first card; the cursor is on the second when the pair is cleared",
		[]Model{Rules{Stays: true}.Solve},
	}, {
		"one-order-in-a-pair",
		"it always starts a pair at the card that comes first in reading order; both orders have to be tried",
		Walking(never(crossesBackward)),
	}, {
		"pictures-in-order",
		"it clears the pictures in the order of their numbers; every order has to be tried",
		Walking(never(skipsALowerPicture)),
	}, {
		"one-enter-a-pair",
		"it counts one Enter for each pair; each of the two cards needs its own",
		Walking(oneEnter),
	}, {
		"pair-cleared-early",
		"it takes both cards off before it moves to the second; they stop Ctrl+arrow until the second Enter",
		Walking(Ignoring(Leg.InOpenPair), Ignoring(Leg.InPair)),
	}, {
		"ctrl-ignores-cards",
		"Ctrl+arrow always runs to the edge; it must stop at the first card on its way",
		Walking(Ignoring(anyCard)),
	}}...)
}

// Targeted returns the mistakes for which fixed tests are chosen.
func Targeted() []Mistake {
	return []Mistake{{
		"nearer-card-first",
		"it starts a pair only at its nearer card, or at one of two that are equally near; either card can be the better start",
		withAnyTies(nearerCard),
	}, {
		"cheaper-order-only",
		"it tries both orders of a pair, but goes on only from the cheaper; the other, even if dearer, can leave the cursor in a better place",
		withAnyTies(wholePair),
	}, {
		"nearest-pair-first",
		"it always clears the nearest pair first; every order of the pairs has to be tried",
		[]Model{Rules{Greedy: true, Prefer: nearerCard}.Solve, Rules{Greedy: true, Prefer: wholePair}.Solve},
	}, {
		"card-under-cursor-first",
		"it always turns the card under the cursor first; leaving that card for later can be shorter",
		Walking(never(leavesACard)),
	}, {
		"turns-card-on-arrival",
		"it turns a card as soon as the cursor arrives on it; make Enter a step of its own, since a best play may pass over a card",
		Walking(turnsOnArrival, func(l Leg) int { return max(turnsOnArrival(l), never(leavesACard)(l)) }),
	}, {
		"only-toward-target",
		"the cursor only moves toward its target; a step aside or a jump past it can be shorter",
		Walking(towardTarget, twoStraightLines),
	}, {
		"same-way-back",
		"it takes the way back to be as long as the way there; Ctrl+arrow can make one of them shorter",
		sameWayBack(),
	}, {
		"ctrl-stops-only-at-1",
		"Ctrl+arrow stops only at cards numbered 1; every card stops it",
		Walking(Ignoring(notAOne)),
	}, {
		"ctrl-off-by-one",
		"Ctrl+arrow is off by one at an edge; it must reach the last cell of a row or column",
		offByOne(),
	}, {
		"ctrl-needs-a-card",
		"Ctrl+arrow stays put when no card lies that way; it must go to the last cell",
		Walking(needsACard),
	}, {
		"ctrl-never-helps",
		"Ctrl+arrow never saves a key; it is not tried, or is given up at the cell that the plain arrow has just marked as visited",
		Walking(arrowsOnly),
	}, {
		"ctrl-gives-up-at-visited",
		"Ctrl+arrow is given up at any cell that the search has visited; only the cell where it lands matters",
		givesUpAtVisited(),
	}, {
		"ctrl-slides-through-visited",
		"Ctrl+arrow slides through a card that the search has visited; a card stops it, visited or not",
		slidesThroughVisited(),
	}, {
		"cleared-cards-stop-ctrl",
		"cleared cards still stop Ctrl+arrow; a pair must leave the board once it is matched",
		Walking(clearedCardsStop),
	}, {
		"enter-not-counted",
		"Enter is not counted; it costs one key, so two for each pair",
		Walking(noEnter),
	}, {
		"r-and-c-swapped",
		"r and c are swapped; r is the cursor's row, the first index of the board",
		[]Model{swapsRowAndColumn},
	}, {
		"pair-in-line-never-matches",
		"a pair within one row or column never matches; two cells differ if the row or the column does",
		Walking(never(crossesInLine)),
	}}
}
