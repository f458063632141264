package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/mistake"
	"example.com/cardmatch/internal/check/suite"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/solver"
)

// trapPairs is the most pairs on which models are tried. Beyond it they are too slow.
const trapPairs = 3

const gapsReason = fails + "it assumes that the pictures are numbered 1 to k"

// A trap is the model of a wrong solution, with the need to fail it.
type trap struct {
	need
	model mistake.Model
}

// traps returns the known mistakes, and slips that nobody has been seen to make yet.
func traps() []trap {
	var all []trap
	for _, m := range append(mistake.Targeted(), slips()...) {
		for i, model := range m.Models {
			n := broad(fails+"%s", deed(m), i) // i tells the models apart, and is not printed
			if len(m.Models) > 10 {
				n.weight = 1 // so many are much alike
			}
			all = append(all, trap{n, model})
		}
	}
	return all
}

// deed returns the half of a mistake's description that says what the solution does.
func deed(m mistake.Mistake) string { return strings.Split(m.Description, ";")[0] }

// sprung returns the needs of the traps whose models fail p, however their ties fall.
func sprung(traps []trap, p game.Position) []need {
	var needs []need
	for _, t := range traps {
		if !t.model(p).Allows(solver.MinKeys(p)) {
			needs = append(needs, t.need)
		}
	}
	return needs
}

// publishedFailures returns the positions on which published solutions were seen to fail.
// A model may differ from the real code, but these are sure.
func publishedFailures(path string) ([]suite.Test, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	known := append(mistake.All(), mistake.NoGaps)
	var tests []suite.Test
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		fields := strings.Split(line, "\t")
		p, err := game.Parse(fields[1])
		i := slices.IndexFunc(known, func(m mistake.Mistake) bool { return m.Name == fields[0] })
		if err != nil || i < 0 {
			return nil, fmt.Errorf("%s: %q is not a mistake's name and a position", path, line)
		}
		tests = append(tests, suite.Test{Position: p, Why: fails + deed(known[i])})
	}
	return tests, nil
}

func slips() []mistake.Mistake {
	type leg = mistake.Leg
	var all []mistake.Mistake
	add := func(deed string, models ...mistake.Model) {
		all = append(all, mistake.Mistake{Description: deed, Models: models})
	}
	ignoring := func(ignored func(leg, board.Cell) bool) mistake.Model {
		return mistake.Rules{Keys: mistake.Ignoring(ignored)}.Solve
	}
	add("the mate of the target does not stop Ctrl+arrow", ignoring(func(l leg, c board.Cell) bool { return c != l.To && l.InPair(c) }))
	add("a pair leaves the board before its second card is found", ignoring(leg.InOpenPair))
	add("only the cards of one pair stop Ctrl+arrow", ignoring(func(l leg, c board.Cell) bool { return !l.InPair(c) }))
	for _, offset := range []int{-1, 1} {
		add("an arrow at the end of a row leads into another row", mistake.Walking(func(l leg) int {
			return l.With(func(at board.Cell, key game.Key) board.Cell {
				if to := int(at) + offset; key == game.Left+game.Key(offset+1)/2 && to >= 0 && to < board.Cells {
					return board.Cell(to)
				}
				return l.Press(at, key)
			})
		})...)
	}
	for _, view := range []struct {
		deed string
		of   func(s step) [2]int
	}{
		{"the same pairs", func(s step) [2]int { return [2]int{int(s.cardsLeft())} }},
		{"the same pairs and ended in the same row", func(s step) [2]int { return [2]int{int(s.cardsLeft()), int(s.move.Second / 4)} }},
		{"as many pairs", func(s step) [2]int { return [2]int{s.cardsLeft().Pairs()} }},
		{"as many pairs and ended on the same cell", func(s step) [2]int { return [2]int{s.cardsLeft().Pairs(), int(s.move.Second)} }},
	} {
		add("it drops a play once a cheaper one has cleared "+view.deed, dropsDearer(view.of))
	}
	return all
}

// dropsDearer models a search that takes plays which look the same in some view to have
// the same future. It follows only the cheapest of them.
func dropsDearer(view func(step) [2]int) mistake.Model {
	type play struct {
		step // its last
		keys int
	}
	return func(p game.Position) mistake.Guess {
		layouts := map[suite.Layout]int{suite.LayoutOf(p): 0}
		for range p.Pairs() {
			var plays []play
			cheapest := map[[2]int]int{}
			for l, keys := range layouts {
				for _, s := range steps(l) {
					plays = append(plays, play{s, keys + s.keys()})
					cheapest[view(s)] = min(keys+s.keys(), cmp.Or(cheapest[view(s)], mistake.NoAnswer))
				}
			}
			clear(layouts)
			for _, play := range plays {
				if play.keys == cheapest[view(play.step)] {
					layouts[play.after()] = min(play.keys, cmp.Or(layouts[play.after()], mistake.NoAnswer))
				}
			}
		}
		return mistake.Exactly(slices.Min(slices.Collect(maps.Values(layouts))))
	}
}
