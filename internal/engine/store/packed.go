package store

import (
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
)

// The packed row.
//
// A row's values are kept as levels, from 1 to 14, which [Value] turns into keys. An arrow key
// leads from a cell to its neighbour and back, so their levels differ by at most 1. That leaves
// a 2x2 quadrant of the board only 244 forms, and so a row is four bytes: the number of each
// quadrant's form. Forms are numbered from 1, in the order of their least levels.
//
// Quadrants, like cells, go in reading order. The four corners of one go down and then across,
// as in the file: top left, bottom left, top right, bottom right.

// MaxLevel is the highest level.
const MaxLevel = 14

// Packed is a row, with quadrant q in byte q. Zero stands for a hole.
type Packed uint32

// A Block is the rows of consecutive slots.
type Block [index.BlockSlots]Packed

// Value returns what a level stands for on a board of so many pairs. The first pair takes
// at least three keys, and each other at least four.
func Value(level, pairs int) int { return level + 4*pairs - 2 }

// A formTable holds each form in the shapes that its users need. Form 0 has levels of 0.
type formTable struct {
	corners  [4][256]uint8    // the level of each corner
	spread   [256]uint64      // the corners as bytes 0, 4, 1 and 5, as in two grid rows of a board.Row
	bySum    [2048]uint8      // the form with a given [sum]
	outlines [256]uint32      // the low byte of each form's sum, and above that a bit for each level that it has
	byDeltas [wide][256]uint8 // the form that a base and a plane's byte stand for, or 0

	// spots[s][c] says where a row keeps the level of the cell to which the symmetry s takes c.
	// Its low five bits are the shift that brings that quadrant's byte to the bottom of a Packed,
	// and its top two bits say which of the quadrant's four corners the cell is.
	spots [board.Symmetries][board.Cells]uint8
}

// sum weighs the corners as digits in base 4. No two forms have the same.
func sum(a, b, c, d int) int { return a + 4*b + 16*c + 64*d }

var forms = listForms()

func listForms() (t formTable) {
	n := uint8(0)
	for least := 1; least <= MaxLevel; least++ {
		for shape := range 3 * 3 * 3 * 3 {
			a, b, c, d := least+shape%3, least+shape/3%3, least+shape/9%3, least+shape/27
			most, steepest := max(a, b, c, d), max(max(a, d)-min(b, c), max(b, c)-min(a, d))
			if min(a, b, c, d) != least || most > MaxLevel || steepest > 1 {
				continue
			}
			n++
			t.corners[0][n], t.corners[1][n], t.corners[2][n], t.corners[3][n] = uint8(a), uint8(b), uint8(c), uint8(d)
			t.spread[n] = uint64(a) | uint64(b)<<32 | uint64(c)<<8 | uint64(d)<<40
			t.outlines[n] = uint32((1<<a|1<<b|1<<c|1<<d)<<8 | sum(a, b, c, d)%256)
			t.bySum[sum(a, b, c, d)] = n
			for base := max(1, most-maxDelta); base <= least; base++ {
				t.byDeltas[base][sum(a-base, b-base, c-base, d-base)] = n
			}
		}
	}
	for s := range t.spots {
		for c, image := range board.Images[s] {
			row, col := image.RowCol()
			t.spots[s][c] = uint8(8*(row/2*2+col/2) + 64*(col%2*2+row%2))
		}
	}
	return t
}

// Level returns the level of the cell to which s takes c, which is 0 in a hole.
func (r Packed) Level(s board.Symmetry, c board.Cell) int {
	spot := forms.spots[s%board.Symmetries][c%board.Cells]
	return int(forms.corners[spot/64][uint8(r>>(spot%32))])
}

// A Reader is [Packed.Level] for one cell of many rows.
type Reader struct {
	levels *[256]uint8 // of the cell's corner, in each form
	lift   Packed      // the factor that takes its quadrant to the top byte
}

// NewReader returns the Reader of the cell to which s takes c.
func NewReader(s board.Symmetry, c board.Cell) Reader {
	spot := forms.spots[s%board.Symmetries][c%board.Cells]
	return Reader{&forms.corners[spot/64], 1 << 24 >> (spot % 32)}
}

// Level returns the cell's level in a row. On amd64 a product is quicker than a shift by a variable.
func (r Reader) Level(row Packed) uint8 { return r.levels[row*r.lift>>24] }

// Value returns the value from that cell, on a board of so many pairs.
func (r Packed) Value(s board.Symmetry, c board.Cell, pairs int) int {
	return Value(r.Level(s, c), pairs)
}

// A Scale adds up a weight for each of a row's 16 levels, in four steps. It holds that sum for
// each form.
type Scale [256]uint64

// NewScale returns the Scale for the given weights. A hole weighs nothing.
func NewScale(weight func(level int) uint64) *Scale {
	s := new(Scale)
	for _, levels := range &forms.corners {
		for form, level := range &levels {
			if level != 0 {
				s[form] += weight(int(level))
			}
		}
	}
	return s
}

// Weigh returns the sum of the weights of r's levels.
func (s *Scale) Weigh(r Packed) uint64 {
	w := uint64(r)
	return s[w&255] + s[w>>8&255] + s[w>>16&255] + s[w>>24]
}

const everyByte = 0x0101010101010101

// Levels returns the level of each cell.
func (r Packed) Levels() (levels board.Row) {
	levels.Set(r.plus(0))
	return levels
}

// Unpack returns the values of a board with so many pairs.
func (r Packed) Unpack(pairs int) board.Words { return r.plus(uint64(Value(0, pairs)) * everyByte) }

func (r Packed) plus(offset uint64) board.Words {
	return board.Words{
		Low:  forms.spread[uint8(r)] + forms.spread[uint8(r>>8)]<<16 + offset,
		High: forms.spread[uint8(r>>16)] + forms.spread[uint8(r>>24)]<<16 + offset,
	}
}

// Pack returns the packed form of a row that the rules allow, on a board of so many pairs.
func Pack(row board.Words, pairs int) Packed {
	zero := uint64(Value(0, pairs)) * everyByte
	return packHalf(row.Low-zero) | packHalf(row.High-zero)<<16
}

// PackAll is [Pack] for each of rows, without a call for each.
func PackAll(packed []Packed, rows []board.Row, pairs int) {
	zero := uint64(Value(0, pairs)) * everyByte
	for i := range packed[:len(rows)] {
		row := rows[i].Words()
		packed[i] = packHalf(row.Low-zero) | packHalf(row.High-zero)<<16
	}
}

// packHalf packs the levels of two grid rows. It works out the sums of both quadrants at once.
func packHalf(levels uint64) Packed {
	columns := levels + 4*(levels>>32)
	sums := columns&0x00ff00ff + columns>>4&0x0ff00ff0
	return Packed(uint64(forms.bySum[sums%2048]) | uint64(forms.bySum[sums>>16%2048])<<8)
}
