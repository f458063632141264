package mistake

import (
	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/suite"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/solver"
)

// Walking returns a model for each way to count the keys of a leg. All else is right.
func Walking(ways ...func(Leg) int) []Model {
	var models []Model
	for _, keys := range ways {
		models = append(models, Rules{Keys: keys}.Solve)
	}
	return models
}

func nearerCard(m Move) int { return m.Reach }
func wholePair(m Move) int  { return m.Reach + m.Cross }

// withAnyTies models a search that follows one order of each pair. Most break a tie by
// reading order, one way or the other, and the last model allows for the rest.
func withAnyTies(prefer func(Move) int) []Model {
	return []Model{
		Rules{Prefer: func(m Move) int { return prefer(m)*board.Cells + int(m.First) }}.Solve,
		Rules{Prefer: func(m Move) int { return prefer(m)*board.Cells - int(m.First) }}.Solve,
		Rules{Prefer: prefer}.Solve,
	}
}

func swapsRowAndColumn(p game.Position) Guess {
	l := suite.LayoutOf(p)
	l.Cursor = l.Cursor%4*4 + l.Cursor/4
	return Exactly(solver.MinKeys(l.Position()))
}

// never counts the keys of a leg rightly, unless it is one that a solution never takes.
func never(barred func(Leg) bool) func(Leg) int {
	return func(l Leg) int {
		if barred(l) {
			return NoAnswer
		}
		return l.Shortest()
	}
}

func leavesACard(l Leg) bool     { return !l.Crossing && l.Cards.Has(l.From) && l.To != l.From }
func crossesInLine(l Leg) bool   { return l.Crossing && (l.From/4 == l.To/4 || l.From%4 == l.To%4) }
func crossesBackward(l Leg) bool { return l.Crossing && l.From > l.To }

func skipsALowerPicture(l Leg) bool {
	return l.among(func(c board.Cell) bool { return l.Dealt[c] < l.Dealt[l.To] }).Cards&l.Cards != 0
}

func noEnter(l Leg) int { return l.Shortest() - 1 }

func oneEnter(l Leg) int {
	if l.Crossing {
		return noEnter(l)
	}
	return l.Shortest()
}

// Ignoring counts the keys of a leg as if some cards did not stop Ctrl+arrow.
func Ignoring(ignored func(Leg, board.Cell) bool) func(Leg) int {
	return func(l Leg) int {
		return l.among(func(c board.Cell) bool { return l.Cards.Has(c) && !ignored(l, c) }).Shortest()
	}
}

func notAOne(l Leg, c board.Cell) bool { return l.Dealt[c] != 1 }
func anyCard(Leg, board.Cell) bool     { return true }

func clearedCardsStop(l Leg) int { return l.among(func(board.Cell) bool { return true }).Shortest() }

// only returns the fewest keys for a leg that is made of the moves that are allowed.
func (l Leg) only(allowed func(at, to board.Cell, key game.Key) bool) int {
	return l.With(func(at board.Cell, key game.Key) board.Cell {
		if to := l.Press(at, key); allowed(at, to, key) {
			return to
		}
		return at
	})
}

func turnsOnArrival(l Leg) int {
	return l.only(func(_, to board.Cell, _ game.Key) bool { return l.Crossing || to == l.To || !l.Cards.Has(to) })
}

func needsACard(l Leg) int {
	return l.only(func(_, to board.Cell, key game.Key) bool { return key < game.CtrlUp || l.Cards.Has(to) })
}

func arrowsOnly(l Leg) int {
	return l.only(func(_, _ board.Cell, key game.Key) bool { return key < game.CtrlUp })
}

func towardTarget(l Leg) int {
	between := func(a, x, b board.Cell) bool { return min(a, b) <= x && x <= max(a, b) }
	return l.only(func(at, to board.Cell, _ game.Key) bool {
		return between(at/4, to/4, l.To/4) && between(at%4, to%4, l.To%4)
	})
}

// twoStraightLines goes along the row and then the column, or the other way round.
func twoStraightLines(l Leg) int {
	via := func(corner board.Cell) int {
		first, second := l, l
		first.To, second.From = corner, corner
		return towardTarget(first) + towardTarget(second)
	}
	return min(via(l.From/4*4+l.To%4), via(l.To/4*4+l.From%4))
}

// sameWayBack measures legs backward: those that run against reading order, or with it,
// either between the cards of a pair or everywhere; or else all of them.
func sameWayBack() []Model {
	var ways []func(Leg) int
	for _, backward := range []func(Leg) bool{
		crossesBackward,
		func(l Leg) bool { return l.Crossing && l.From < l.To },
		func(l Leg) bool { return l.From > l.To },
		func(l Leg) bool { return l.From < l.To },
		func(Leg) bool { return true },
	} {
		ways = append(ways, func(l Leg) int {
			if backward(l) {
				l = l.Reversed()
			}
			return l.Shortest()
		})
	}
	return Walking(ways...)
}

func offByOne() []Model {
	const up, down, left, right = 1 << board.Up, 1 << board.Down, 1 << board.Left, 1 << board.Right
	var ways []func(Leg) int
	for _, short := range []int{up | left, down | right, up | down | left | right, up, down, left, right} {
		ways = append(ways, func(l Leg) int {
			return l.With(func(at board.Cell, key game.Key) board.Cell {
				d, to := Direction(key), l.Press(at, key)
				if atEdge := to.Step(d) == to; key >= game.CtrlUp && atEdge && to != at && short>>d&1 != 0 {
					return to.Step(d ^ 1) // opposite directions differ in their lowest bit
				}
				return to
			})
		})
	}
	// A test of the bounds that leaves out row and column 0, or 3, also spoils jumps along them.
	for _, outside := range []board.Occupancy{0x111f, 0xf888} {
		ways = append(ways, func(l Leg) int {
			return l.With(func(at board.Cell, key game.Key) board.Cell {
				d, to := Direction(key), l.Press(at, key)
				switch {
				case key < game.CtrlUp || !outside.Has(to):
					return to
				case outside.Has(at.Step(d)):
					return at
				}
				return to.Step(d ^ 1)
			})
		})
	}
	return Walking(ways...)
}

func givesUpAtVisited() []Model {
	var ways []func(Leg) int
	for _, order := range Orders() {
		if order[0] < game.CtrlUp {
			continue // the plain arrow would visit the first cell of every jump, as in arrowsOnly
		}
		ways = append(ways, func(l Leg) int {
			return l.search(order, func(at board.Cell, key game.Key, visited board.Occupancy) board.Cell {
				return Leg{Cards: l.Cards | visited}.Press(at, key)
			})
		})
	}
	return Walking(ways...)
}

func slidesThroughVisited() []Model {
	var ways []func(Leg) int
	for _, order := range Orders() {
		ways = append(ways, func(l Leg) int {
			return l.search(order, func(at board.Cell, key game.Key, visited board.Occupancy) board.Cell {
				return Leg{Cards: l.Cards &^ visited}.Press(at, key)
			})
		}, func(l Leg) int { // the first cell is looked at before the loop
			return l.search(order, func(at board.Cell, key game.Key, visited board.Occupancy) board.Cell {
				return Leg{Cards: l.Cards&^visited | l.Cards&(1<<at.Step(Direction(key)))}.Press(at, key)
			})
		})
	}
	return Walking(ways...)
}
