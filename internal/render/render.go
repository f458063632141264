// Package render draws positions, solutions and statistics as text.
package render

import (
	"fmt"
	"io"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/ask"
)

// A Page writes to a terminal or a pipe. Colour only adds to what the text already says.
// Errors in writing are left to the Writer to keep.
type Page struct {
	io.Writer
	Colour bool
}

// Board draws p, with the cursor in brackets and a star on a face-up card.
func (pg Page) Board(p game.Position) {
	c := canvas{colour: pg.Colour}
	c.board(p, pictures(p))
	_, _ = pg.Write(c.text)
}

// Keys returns the names of keys, between spaces.
func Keys(keys []game.Key) string { return string(ask.AppendKeys(nil, keys, " ")) }

// Nanoseconds returns a time to three figures, in the unit that suits it.
func Nanoseconds(ns float64) string {
	for _, unit := range []string{"ns", "µs", "ms"} {
		if ns < 999.5 {
			return fmt.Sprintf("%.3g %s", ns, unit)
		}
		ns /= 1000
	}
	return fmt.Sprintf("%.3g s", ns)
}
