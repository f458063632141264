// Package render draws positions, solutions and statistics as text.
package render

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
)

// A Page writes to a terminal or a pipe. Colour only adds to what the text already says.
// Errors in writing are left to the Writer to keep.
type Page struct {
	io.Writer
	Colour bool
}

// Select Graphic Rendition codes.
const (
	bold  = "1"
	faint = "2"
	red   = "31"
	green = "32"
)

var pictureColours = [...]string{"1;31", "1;32", "1;33", "1;34", "1;35", "1;36", "1;38;5;208", "1;38;5;141"}

func (pg Page) paint(code, text string) string {
	if !pg.Colour {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

func (pg Page) printf(format string, args ...any) { fmt.Fprintf(pg, format, args...) }

// Board draws p, with the cursor in brackets and a star on a face-up card.
func (pg Page) Board(p game.Position) { pg.board(p, pictures(p)) }

// pictures lists the pictures of p in order. Their indexes choose their colours.
func pictures(p game.Position) []uint8 { return board.PicturesOf(p.Grid()).Distinct() }

func (pg Page) board(p game.Position, pictures []uint8) {
	width := len(fmt.Sprint(slices.Max(append([]uint8{0}, pictures...))))
	cursorRow, cursorCol := p.Cursor()
	upRow, upCol, up := p.FaceUp()
	heading := fmt.Sprintf("      %[1]*[2]d   %[1]*[3]d   %[1]*[4]d   %[1]*[5]d", width, 0, 1, 2, 3)
	pg.printf("%s\n", pg.paint(faint, heading))
	for row, cells := range p.Grid() {
		line := "  " + pg.paint(faint, strconv.Itoa(row)) + "  "
		for col, picture := range cells {
			card := pg.paint(faint, fmt.Sprintf("%*s", width, "."))
			if picture != 0 {
				card = pg.paint(pictureColours[slices.Index(pictures, uint8(picture))], fmt.Sprintf("%*d", width, picture))
			}
			star := ""
			if up && row == upRow && col == upCol {
				star = "*"
			}
			if row == cursorRow && col == cursorCol {
				line += fmt.Sprintf("[%s]%1s", card, star)
			} else {
				line += fmt.Sprintf(" %s%-2s", card, star)
			}
		}
		pg.printf("%s\n", strings.TrimRight(line, " "))
	}
}

// Keys returns the names of keys, between spaces.
func Keys(keys []game.Key) string { return strings.Trim(fmt.Sprint(keys), "[]") }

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
