package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// A layout says what each field of a row, or each member of an object, holds.
type layout struct {
	names   []string
	columns []column
	has     role
	err     error // why no record can be read under it
}

var errNoBoard = errors.New("no name is the board's; name it board, or its cells cell0 to cell15, cell1 to cell16, or r0c0 to r3c3")

func newLayout(names []string) *layout {
	h := &layout{names: names, columns: make([]column, len(names))}
	for i, name := range names {
		h.columns[i] = columnOf(name)
	}
	if len(names) >= 16 && h.named(plainest)&board == 0 {
		h.findCells(names)
	}
	// The plainest names that give a thing count. The rest are other columns, such as a start time beside r and c.
	for _, thing := range []role{board, cursor, faceUp | nearFaceUp} {
		best := plainest
		for best < derived && thing&^nearFaceUp&^h.named(best) != 0 {
			best++
		}
		for i, c := range h.columns {
			if c.rank > best && c.gives()&thing != 0 {
				h.columns[i] = column{}
			}
		}
	}
	for _, c := range h.columns {
		if twice := h.has & c.gives() &^ (answer | nearFaceUp); twice != 0 {
			h.err = fmt.Errorf("%v is named twice; rename one", twice)
		}
		h.has |= c.gives()
	}
	if h.has&board == 0 {
		h.err = errNoBoard
	} else if h.has&cursor != cursor && !h.hasColumn(position) {
		h.err = errors.New("the cursor's row and column are not both named; name them r and c, since of x and y or other names either may be the row")
	}
	return h
}

// gives returns what the column is sure to give.
func (c column) gives() role {
	if c.role == position {
		return board
	}
	return c.role
}

// named returns what the names of some rank, or a better one, give together.
func (h *layout) named(rank int) (given role) {
	for _, c := range h.columns {
		if c.rank <= rank {
			given |= c.gives()
		}
	}
	return given
}

// findCells looks for names with one stem that number the cells, from 0 or from 1.
func (h *layout) findCells(names []string) {
	stems, serials, seen := make([]string, len(names)), make([]int, len(names)), map[string]role{}
	for i, name := range names {
		stem, serial := splitName(name)
		if row := slices.Index([]string{"r0c", "r1c", "r2c", "r3c"}, stem); row >= 0 && serial < 4 {
			stem, serial = "r0c", 4*row+serial
		}
		stems[i], serials[i] = stem, serial
		if serial >= 0 {
			seen[stem] |= 1 << min(serial, 31)
		}
	}
	for i, stem := range stems {
		if all := seen[stem]; serials[i] >= 0 && (all == board || all == board<<1) {
			h.columns[i] = column{firstCell << serials[i] / (all & -all), plainest}
		}
	}
}

// hasColumn reports whether some column gives just this part.
func (h *layout) hasColumn(part role) bool {
	return slices.ContainsFunc(h.columns, func(c column) bool { return c.role == part })
}

// namesCells reports whether there is a column for each cell, perhaps named by a bare number.
func (h *layout) namesCells() bool { return h.hasColumn(firstCell) }

// inOrder reports whether the columns of a position come as they would with no header.
func (h *layout) inOrder() bool {
	parts := slices.DeleteFunc(slices.Clone(h.columns), func(c column) bool { return c.role&anyPart == 0 })
	return h.has&anyPart == position && slices.IsSortedFunc(parts, func(a, b column) int { return cmp.Compare(a.role, b.role) })
}
