package main

import (
	"fmt"
	"slices"
	"strings"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/mistake"
	"example.com/cardmatch/internal/check/suite"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/solver"
)

// A need is something that a solution must be able to do, as a sentence with up to three
// blanks. It is a format and its arguments, since millions are compared and few are printed.
type need struct {
	format string
	args   [3]any
	weight int
}

// A broad need is one that a solution may well lack. A narrow one is lacked only by a slip
// in one spot, such as a wrong entry in a table, and there are hundreds of those.
func broad(format string, args ...any) need  { return newNeed(4, format, args) }
func narrow(format string, args ...any) need { return newNeed(1, format, args) }

func newNeed(weight int, format string, args []any) need {
	n := need{format: format, weight: weight}
	copy(n.args[:], args)
	return n
}

func (n need) String() string { return fmt.Sprintf(n.format, n.args[:strings.Count(n.format, "%")]...) }

// shared returns the needs that are in all of the lists, each once.
func shared(lists [][]need) []need {
	var needs []need
	for _, n := range lists[0] {
		lacks := func(list []need) bool { return !slices.Contains(list, n) }
		if !slices.Contains(needs, n) && !slices.ContainsFunc(lists[1:], lacks) {
			needs = append(needs, n)
		}
	}
	return needs
}

// A step of a play clears one pair.
type step struct {
	from   suite.Layout
	cards  board.Occupancy
	move   mistake.Move
	rivals []mistake.Move // every move from there, with the two orders of a pair side by side
}

// steps returns every step from l.
func steps(l suite.Layout) []step {
	pairs, cards := l.Position().Packed()
	moves := mistake.Moves(pairs, mistake.Leg{From: l.Cursor, Cards: cards}, mistake.Leg.Shortest)
	var all []step
	for _, m := range moves {
		all = append(all, step{l, cards, m, moves})
	}
	return all
}

func (s step) keys() int                  { return s.move.Reach + s.move.Cross + 2 }
func (s step) cardsLeft() board.Occupancy { return s.cards.Without(s.move.First, s.move.Second) }

// start says which of the pair's cards, in reading order, is turned first.
func (s step) start() string {
	if s.move.First > s.move.Second {
		return "second"
	}
	return "first"
}

func (s step) after() suite.Layout {
	l := s.from
	l.Cells[s.move.First], l.Cells[s.move.Second], l.Cursor = 0, 0, s.move.Second
	return l
}

// bestPlays returns every order of the cards that takes the fewest keys.
func bestPlays(l suite.Layout) [][]step {
	keys := solver.MinKeys(l.Position())
	if keys == 0 {
		return [][]step{nil}
	}
	var plays [][]step
	for _, s := range steps(l) {
		if s.keys()+solver.MinKeys(s.after().Position()) == keys {
			for _, play := range bestPlays(s.after()) {
				plays = append(plays, append([]step{s}, play...))
			}
		}
	}
	return plays
}

// mostPlays is how many best plays are worth comparing. More have little in common.
const mostPlays = 3

// needsOf returns what all of a position's best plays have in common.
func needsOf(p game.Position) []need {
	l := suite.LayoutOf(p)
	needs := []need{narrow("the cursor starts at %v", cell(l.Cursor))}
	if plays := bestPlays(l); len(plays) <= mostPlays {
		var lists [][]need
		for _, play := range plays {
			lists = append(lists, playNeeds(play))
		}
		needs = append(needs, shared(lists)...)
	}
	// Every count up to the most has its own need, so the most keys are worth the most.
	keys, usual := solver.MinKeys(p), 9*p.Pairs()/2
	for n := usual + 1; n <= keys; n++ {
		needs = append(needs, broad("it takes %d keys or more, for %d pairs", n, p.Pairs()))
	}
	for n := usual - 1; n >= keys; n-- {
		needs = append(needs, broad("it takes only %d keys or fewer, for %d pairs", n, p.Pairs()))
	}
	return needs
}

const (
	every = suite.EveryBestPlay
	fails = "it fails a solution if "
)

// playNeeds lists what a solution must allow to find this order of the cards.
func playNeeds(play []step) []need {
	var needs []need
	var pictures, starts string // a word for each pair
	dealt := play[0].rivals
	for i, s := range play {
		reach := mistake.Leg{From: s.from.Cursor, To: s.move.First, Cards: s.cards}
		cross := mistake.Leg{From: s.move.First, To: s.move.Second, Cards: s.cards, Crossing: true}
		needs = append(needs, slices.Concat(legNeeds(reach), legNeeds(cross), choiceNeeds(s, ordinal(i+1)))...)
		picture, card := s.from.Cells[s.move.First], s.start()
		rank := slices.IndexFunc(dealt, func(m mistake.Move) bool { return m.First == s.move.First }) / 2
		needs = append(needs,
			narrow(every+"clears picture %d as the %v of %d pairs", picture, ordinal(i+1), len(play)),
			narrow(every+"clears the %v pair in reading order as the %v of %d", ordinal(rank+1), ordinal(i+1), len(play)),
			narrow(every+"starts picture %d of %d at its %s card in reading order", picture, len(play), card),
			narrow(every+"starts the %v of %d pairs at its %s card in reading order", ordinal(i+1), len(play), card))
		pictures, starts = pictures+fmt.Sprint(" ", picture), starts+" "+card
	}
	// Beyond three pairs there are too many orders, but for those at the ends of a loop.
	if len(play) <= 3 || strings.HasPrefix(" 1 2 3 4 5 6", pictures) || strings.HasSuffix(" 6 5 4 3 2 1", pictures) {
		needs = append(needs, broad(every+"clears the pictures in the order%s", pictures))
	}
	if len(play) <= 3 || !strings.Contains(starts, "first") || !strings.Contains(starts, "second") {
		needs = append(needs, broad(every+"starts its pairs at these cards in reading order:%s", starts))
	}
	return needs
}

// choiceNeeds lists the ways in which a step goes against a greedy choice.
func choiceNeeds(s step, nth ordinal) []need {
	var needs []need
	if s.from.Cells[s.from.Cursor] != 0 && s.move.Reach > 0 {
		needs = append(needs, broad(every+"leaves the card under the cursor for later"))
		if s.move.Second == s.from.Cursor {
			needs = append(needs, broad(every+"starts at the mate of the card under the cursor"))
		}
	}
	other := s.rivals[slices.Index(s.rivals, s.move)^1]
	for _, by := range []struct {
		worse, better string
		measure       func(mistake.Move) int
	}{
		{"farther", "nearer", func(m mistake.Move) int { return m.Reach }},
		{"dearer to cross from", "cheaper to cross", func(m mistake.Move) int { return m.Cross }},
		{"dearer to clear it from", "cheaper to clear", func(m mistake.Move) int { return m.Reach + m.Cross }},
		{"more cells away", "fewer cells away", func(m mistake.Move) int { return cellsApart(s.from.Cursor, m.First) }},
	} {
		mine, betterPairs := by.measure(s.move), 0
		for pair := range slices.Chunk(s.rivals, 2) {
			if min(by.measure(pair[0]), by.measure(pair[1])) < min(mine, by.measure(other)) {
				betterPairs++
			}
		}
		for n := 1; n <= mine-by.measure(other); n++ {
			needs = append(needs, broad(every+"starts a pair at the card that is %s, by %d or more", by.worse, n))
		}
		if mine > by.measure(other) {
			needs = append(needs, narrow(every+"starts the %v pair at the card that is %s", nth, by.worse))
		}
		if mine == by.measure(other) {
			pair := "a pair before the last"
			if len(s.rivals) == 2 {
				pair = "the last pair"
			}
			needs = append(needs, broad(every+"starts %s at its %s card in reading order, though neither is %s", pair, s.start(), by.worse))
		}
		for n := 1; n <= betterPairs; n++ {
			needs = append(needs, broad(every+"clears a pair while %d or more of the others are %s", n, by.better),
				narrow(every+"clears its %v pair while %d or more of the others are %s", nth, n, by.better))
		}
	}
	return needs
}

// These print as they stand in a sentence.
type (
	cell    board.Cell
	ordinal int
)

func (c cell) String() string { return fmt.Sprintf("(%d,%d)", c/4, c%4) }

func (n ordinal) String() string { return [...]string{1: "1st", "2nd", "3rd", "4th", "5th", "6th"}[n] }

func cellsApart(a, b board.Cell) int {
	return int(max(a/4, b/4) - min(a/4, b/4) + max(a%4, b%4) - min(a%4, b%4))
}
