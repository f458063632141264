package render

import (
	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/internal/phrase"
	"example.com/cardmatch/lookup"
)

// Hints returns a printer that lists the nine keys for each position.
func Hints(colour bool) *ask.Printer {
	return ask.Hint.Pages(func(dst []byte, t *lookup.Table, p game.Position) []byte {
		c, minKeys := canvas{dst, colour}, t.MinKeys(p)
		c.start(p, minKeys)
		c.put("\n").paint(faint).put("  key         left").paint(plain).put("\n")
		for m := range ask.Hints(t, p, minKeys) {
			if m.Lost == 0 {
				c.paint(green).move(m).put("  best").paint(plain).put("\n")
			} else {
				c.move(m).put("\n")
			}
		}
		return c.text
	})
}

// Explanations returns a printer that draws the best line pair by pair, or else the request's
// keys against it.
func Explanations(r ask.Request, colour bool) *ask.Printer {
	return r.Pages(func(dst []byte, t *lookup.Table, p game.Position) []byte {
		c, line := canvas{dst, colour}, t.Solve(p)
		c.start(p, len(line))
		if r.Replayed != nil {
			c.replay(p, ask.ReplayOf(t, p, r.Replayed), line)
		} else {
			c.line(p, line)
		}
		return c.text
	})
}

// start draws the position that an explanation or a hint is about.
func (c *canvas) start(p game.Position, minKeys int) {
	c.board(p, pictures(p))
	c.put("\n").paint(bold).put("Fewest keys: ").number(minKeys, 0).paint(plain)
	c.put("  ").paint(faint).put("([ ] is the cursor")
	if _, _, up := p.FaceUp(); up {
		c.put(", * is face up")
	}
	c.put(")").paint(plain).put("\n")
}

// move draws a key and the keys left after it, in two columns.
func (c *canvas) move(m ask.Move) *canvas {
	name := m.Key.String()
	return c.put("  ").put(name).number(m.MinKeys, 16-len(name))
}

func (c *canvas) line(start game.Position, line []game.Key) {
	pictures, before, from := pictures(start), start, 0
	for m := range ask.Steps(start, line) {
		// A stretch ends with the Enter that turns a second card.
		if _, _, wasUp := before.FaceUp(); m.Key == game.Enter && wasUp {
			c.put("\n").paint(bold)
			if row, col := before.Cursor(); m.Position.Pairs() < before.Pairs() {
				c.put("Picture ").number(before.Grid()[row][col], 0)
			} else {
				c.put("Turn both down")
			}
			to := len(line) - m.MinKeys
			c.put(":").paint(plain).put(" ").keys(line[from:to], " ").put("  ")
			c.paint(faint).put("(").put(phrase.Count(to-from, "key")).put(", ").number(to, 0).put(" so far)").paint(plain).put("\n")
			c.board(m.Position, pictures)
			from = to
		}
		before = m.Position
	}
}

func (c *canvas) replay(start game.Position, r ask.Replay, line []game.Key) {
	if len(r.Moves) > 0 {
		c.put("\n").paint(faint).put("    #  key         left").paint(plain).put("\n")
	}
	for i, m := range r.Moves {
		switch c.number(i+1, 5).move(m); {
		case len(m.Better) > 0:
			c.put("  ").paint(red).put("lost ").number(m.Lost, 0).put("; best was ").keys(m.Better, " or ").paint(plain)
		case m.Lost > 0:
			c.put("  ").paint(red).put("lost 1; the board was clear").paint(plain)
		}
		c.put("\n")
	}
	c.put("\n")
	switch pressed := phrase.Count(len(r.Moves), "key"); {
	case !r.Cleared:
		if len(r.Moves) > 0 {
			c.board(r.Moves[len(r.Moves)-1].Position, pictures(start))
			c.put("\n")
		}
		c.printf("Not clear after %s, %d lost. The best way on takes %d: ", pressed, r.Lost, len(r.Rest)).keys(r.Rest, " ")
	case r.Lost == 0:
		c.paint(green).printf("Cleared in %s: no play is shorter.", pressed).paint(plain)
	default:
		c.printf("Cleared in %s, %d lost. The best line takes %d: ", pressed, r.Lost, len(line)).keys(line, " ")
	}
	c.put("\n")
}
