package render

import (
	"bytes"
	"fmt"
	"slices"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/internal/engine/board"
)

// A canvas is text being drawn. Pages come by the million, so only their rare parts use fmt.
type canvas struct {
	text   []byte
	colour bool
}

// Select Graphic Rendition codes.
const (
	plain = "0"
	bold  = "1"
	faint = "2"
	red   = "31"
	green = "32"
)

var pictureColours = [...]string{"1;31", "1;32", "1;33", "1;34", "1;35", "1;36", "1;38;5;208", "1;38;5;141"}

func (c *canvas) put(text string) *canvas {
	c.text = append(c.text, text...)
	return c
}

func (c *canvas) printf(format string, args ...any) *canvas {
	c.text = fmt.Appendf(c.text, format, args...)
	return c
}

// paint sets the style of what follows.
func (c *canvas) paint(code string) *canvas {
	if c.colour {
		c.put("\x1b[").put(code).put("m")
	}
	return c
}

func (c *canvas) spaces(n int) *canvas {
	for range n {
		c.text = append(c.text, ' ')
	}
	return c
}

// number draws n at the right of a field of some width.
func (c *canvas) number(n, width int) *canvas {
	c.spaces(width - digits(n))
	c.text = ask.AppendNumber(c.text, n)
	return c
}

func digits(n int) int {
	count := 1
	for ; n >= 10; n /= 10 {
		count++
	}
	return count
}

func (c *canvas) keys(keys []game.Key, separator string) *canvas {
	c.text = ask.AppendKeys(c.text, keys, separator)
	return c
}

// pictures lists the pictures of p in order. Their indexes choose their colours.
func pictures(p game.Position) []uint8 { return board.PicturesOf(p.Grid()).Distinct() }

func (c *canvas) board(p game.Position, pictures []uint8) {
	width := 1
	if len(pictures) > 0 {
		width = digits(int(slices.Max(pictures)))
	}
	c.paint(faint).put("   ")
	for col := range 4 {
		c.number(col, width+3)
	}
	c.paint(plain).put("\n")

	cursorRow, cursorCol := p.Cursor()
	upRow, upCol, up := p.FaceUp()
	for row, cells := range p.Grid() {
		c.put("  ").paint(faint).number(row, 0).paint(plain).put("  ")
		for col, picture := range cells {
			before, after := byte(' '), [2]byte{' ', ' '}
			if up && row == upRow && col == upCol {
				after[0] = '*'
			}
			if row == cursorRow && col == cursorCol {
				before, after = '[', [2]byte{']', after[0]}
			}
			c.text = append(c.text, before)
			c.card(picture, pictures, width)
			c.text = append(c.text, after[0], after[1])
		}
		c.text = append(bytes.TrimRight(c.text, " "), '\n')
	}
}

func (c *canvas) card(picture int, pictures []uint8, width int) {
	if picture == 0 {
		c.paint(faint).spaces(width - 1).put(".").paint(plain)
		return
	}
	if c.colour {
		c.paint(pictureColours[slices.Index(pictures, uint8(picture))])
	}
	c.number(picture, width).paint(plain)
}
