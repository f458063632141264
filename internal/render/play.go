package render

import (
	"fmt"
	"strings"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/internal/phrase"
)

// start draws the position that an explanation or a hint is about.
func (pg Page) start(p game.Position, minKeys int) {
	pg.Board(p)
	legend := "[ ] is the cursor"
	if _, _, up := p.FaceUp(); up {
		legend += ", * is face up"
	}
	pg.printf("\n%s  %s\n", pg.paint(bold, fmt.Sprintf("Fewest keys: %d", minKeys)), pg.paint(faint, "("+legend+")"))
}

// Explanation draws the best line pair by pair, or else the player's keys against it.
func (pg Page) Explanation(e ask.Explanation) {
	pg.start(e.Position, e.MinKeys)
	if e.Replay != nil {
		pg.replay(e)
		return
	}
	before, from := e.Position, 0
	for i, m := range e.Moves {
		// A stretch ends with the Enter that turns a second card.
		_, _, wasUp := before.FaceUp()
		if m.Key == game.Enter && wasUp {
			title := "Turn both down"
			if m.Position.Pairs() < before.Pairs() {
				row, col := before.Cursor()
				title = fmt.Sprintf("Picture %d", before.Grid()[row][col])
			}
			count := fmt.Sprintf("(%s, %d so far)", phrase.Count(i+1-from, "key"), i+1)
			pg.printf("\n%s %s  %s\n", pg.paint(bold, title+":"), Keys(e.Keys[from:i+1]), pg.paint(faint, count))
			pg.board(m.Position, pictures(e.Position))
			from = i + 1
		}
		before = m.Position
	}
}

func (pg Page) replay(e ask.Explanation) {
	r := e.Replay
	if len(r.Moves) > 0 {
		pg.printf("\n%s\n", pg.paint(faint, "    #  key         left"))
	}
	for i, m := range r.Moves {
		verdict := ""
		switch {
		case len(m.Better) > 0:
			verdict = "  " + pg.paint(red, fmt.Sprintf("lost %d; best was %s", m.Lost, strings.ReplaceAll(Keys(m.Better), " ", " or ")))
		case !m.Best:
			verdict = "  " + pg.paint(red, "lost 1; the board was clear")
		}
		pg.printf("%5d  %-10s  %4d%s\n", i+1, m.Key, m.MinKeys, verdict)
	}
	pressed := phrase.Count(len(r.Moves), "key")
	switch {
	case !r.Cleared:
		if len(r.Moves) > 0 {
			pg.printf("\n")
			pg.board(r.Moves[len(r.Moves)-1].Position, pictures(e.Position))
		}
		pg.printf("\nNot clear after %s, %d lost. The best way on takes %d: %s\n", pressed, r.Lost, len(r.Rest), Keys(r.Rest))
	case r.Lost == 0:
		pg.printf("\n%s\n", pg.paint(green, "Cleared in "+pressed+": no play is shorter."))
	default:
		pg.printf("\nCleared in %s, %d lost. The best line takes %d: %s\n", pressed, r.Lost, e.MinKeys, Keys(e.Keys))
	}
}

// Hint lists the nine keys.
func (pg Page) Hint(h ask.Hint) {
	pg.start(h.Position, h.MinKeys)
	pg.printf("\n%s\n", pg.paint(faint, "  key         left"))
	for _, m := range h.Moves {
		line := fmt.Sprintf("  %-10s  %4d", m.Key, m.MinKeys)
		if m.Best {
			line = pg.paint(green, line+"  best")
		}
		pg.printf("%s\n", line)
	}
}
