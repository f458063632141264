package main

import (
	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/mistake"
	"example.com/cardmatch/internal/engine/board"
)

// A press is one key of a leg. A move of one cell counts as a plain arrow's.
type press struct {
	at, to board.Cell
	key    game.Key
}

// shortestWays returns every way to go along a leg in the fewest keys.
func shortestWays(l mistake.Leg) [][]press {
	keys := l.Shortest()
	if keys == 0 {
		return [][]press{nil}
	}
	var ways [][]press
	for key := range game.Enter {
		rest := l
		rest.From = l.Press(l.From, key)
		if (key < game.CtrlUp || cellsApart(l.From, rest.From) > 1) && rest.Shortest() == keys-1 {
			for _, way := range shortestWays(rest) {
				ways = append(ways, append([]press{{l.From, rest.From, key}}, way...))
			}
		}
	}
	return ways
}

// knownLegs remembers legNeeds, since legs come up again and again.
var knownLegs = map[mistake.Leg][]need{}

// legNeeds lists what a solution must get right to count the keys of a leg.
func legNeeds(l mistake.Leg) []need {
	if needs, ok := knownLegs[l]; ok {
		return needs
	}
	if len(knownLegs) > 100_000 {
		clear(knownLegs)
	}
	goal := "a pair"
	if l.Crossing {
		goal = "a mate"
	}
	var ways [][]need
	for _, way := range shortestWays(l) {
		ways = append(ways, wayNeeds(l, way, goal))
	}
	needs, keys := shared(ways), l.Shortest()
	for n := 3; n <= keys; n++ {
		needs = append(needs, broad(every+"takes %d keys or more to get to %s", n, goal))
	}
	if back := l.Reversed().Shortest(); back != keys {
		needs = append(needs, broad(every+"goes to %s in %d keys, where the way back takes %d", goal, keys, back))
	}
	knownLegs[l] = append(needs, forbiddenMoves(l, keys)...)
	return knownLegs[l]
}

func wayNeeds(l mistake.Leg, way []press, goal string) []need {
	var needs []need
	var jumps, bends, movesOffCards int
	for i, p := range way {
		arrow, landing := p.key%game.CtrlUp, "an empty cell"
		if l.Cards.Has(p.to) {
			landing = "a card"
		}
		needs = append(needs, narrow(every+"goes from %v to %s at %v in one key", cell(p.at), landing, cell(p.to)),
			broad(every+"presses %v onto %s, on its way to %s", p.key, landing, goal))
		if l.Cards.Has(p.at) {
			movesOffCards++
		}
		if p.key >= game.CtrlUp {
			jumps++
			needs = append(needs, broad(every+"presses %v to go %d cells, onto %s", p.key, cellsApart(p.at, p.to), landing))
		}
		if l.Cards.Has(p.to) && p.to != l.To {
			needs = append(needs, broad(every+"passes over a card on its way to %s", goal),
				narrow(every+"comes onto a card by %v and passes over it, on its way to %s", p.key, goal))
		}
		// Away, aside and past all take the cursor out of the rectangle that it spans with its target.
		if cellsApart(p.at, p.to)+cellsApart(p.to, l.To) > cellsApart(p.at, l.To) {
			how := "steps aside or away from"
			if cellsApart(p.at.Step(mistake.Direction(p.key)), l.To) < cellsApart(p.at, l.To) {
				how = "overshoots"
			}
			needs = append(needs, broad(every+"does not head straight for %s", goal),
				broad(every+"%s %s", how, goal), broad(every+"%s a card, going %v", how, arrow))
		}
		if i == 0 {
			continue
		}
		before := way[i-1].key
		needs = append(needs, narrow(every+"presses %v and then %v", before, p.key),
			broad(every+"presses %s and then %s, on its way to %s", kind(before), kind(p.key), goal))
		if axis(before) != axis(p.key) {
			bends++
			needs = append(needs, broad(every+"moves %s and then %s, on its way to %s", axis(before), axis(p.key), goal))
		} else if before%game.CtrlUp != arrow {
			needs = append(needs, broad(every+"doubles back"))
		}
	}
	for n := 2; n <= jumps; n++ {
		needs = append(needs, broad(every+"needs Ctrl %d times or more on its way to %s", n, goal))
	}
	for n := 2; n <= movesOffCards; n++ {
		needs = append(needs, broad(every+"moves off %d cards or more on its way to %s", n, goal))
	}
	for n := 2; n <= bends; n++ {
		needs = append(needs, broad(every+"takes %d bends or more on its way to %s", n, goal))
	}
	return needs
}

func kind(key game.Key) string { return [...]string{"an arrow", "Ctrl+arrow"}[key/game.CtrlUp] }
func axis(key game.Key) string { return [...]string{"vertically", "sideways"}[key%game.CtrlUp/2] }

// forbiddenMoves lists the jumps along a row or column that the rules forbid, and that
// would shorten a leg of so many keys.
func forbiddenMoves(l mistake.Leg, keys int) []need {
	var there, onward [board.Cells]int
	for c := range board.Cell(board.Cells) {
		there[c] = mistake.Leg{From: l.From, To: c, Cards: l.Cards}.Shortest()
		onward[c] = mistake.Leg{From: c, To: l.To, Cards: l.Cards}.Shortest()
	}
	var needs []need
	for at := range board.Cell(board.Cells) {
		for key := game.CtrlUp; key < game.Enter; key++ {
			d, wrongly := mistake.Direction(key), "can stop short"
			for last, to := at, at.Step(d); to != last; last, to = to, to.Step(d) {
				if there[at]+1+onward[to] < keys {
					needs = append(needs, broad(fails+"%v %s", key, wrongly), narrow(fails+"%v %s, from %v", key, wrongly, cell(at)))
				}
				if l.Cards.Has(to) {
					wrongly = "can jump over a card"
					if last != at && at != l.From {
						// Only here can a search have come upon the card by another way.
						wrongly = "can jump over a card that it has visited, two cells on"
					}
				}
			}
		}
	}
	return needs
}
