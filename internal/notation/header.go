package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/cardmatch/internal/engine/board"
)

var errHeaderCells = errors.New("the header does not name each of the 16 cells once; use cell0 to cell15, cell1 to cell16, or r0c0 to r3c3")

// A header says what each column of a table, or each key of an object, holds.
type header struct {
	columns  []column
	has      [roleNote + 1]bool // the roles of the columns
	hasCells bool
	err      error // why nothing can be read under it
}

type column struct {
	role role
	cell int // from 1, if the column is one cell of the board
	rank int // of two names for one thing, the lower rank counts
}

// The ranks of names.
const (
	rankExact   = iota // board, r, c, face_up
	rankAnyCase        // Board
	rankSynonym        // grid, cursor_row
	rankLoose          // r2, start, flipped
	rankVague          // position, input
)

func columnOf(name string) column {
	for _, remark := range [...]string{"(0", " # ", " //"} { // as in "row (0-3)"
		name, _, _ = strings.Cut(name, remark)
	}
	switch r, word := roleOf(name), letters(name); {
	case strings.ContainsAny(strings.TrimSuffix(name, ":"), "(=:%#") && !strings.HasPrefix(word, "faceup"):
		return column{}
	case r == rolePosition:
		return column{role: roleBoard, rank: rankVague}
	case serial(name) >= 0 || word == "start" || r == roleFaceUp && word != "faceup":
		return column{role: r, rank: rankLoose}
	case word != "board" && word != "r" && word != "c" && word != "faceup":
		return column{role: r, rank: rankSynonym}
	case name != word && name != "face_up":
		return column{role: r, rank: rankAnyCase}
	default:
		return column{role: r, rank: rankExact}
	}
}

func newHeader(names []string) *header {
	h := &header{columns: make([]column, len(names))}
	for i, name := range names {
		h.columns[i] = columnOf(name)
	}
	if !h.names(roleBoard, rankAnyCase) {
		h.findCells(names)
	}
	h.choose(roleBoard, roleBoard, roleBoard)
	h.choose(roleCursor, roleRow, roleCol)
	h.choose(roleFaceUp, roleFaceRow, roleFaceCol)
	for _, col := range h.columns {
		if h.has[col.role] && col.role.isField() && col.cell == 0 {
			h.err = fmt.Errorf("%v is named twice", col.role)
		}
		h.has[col.role] = true
	}
	return h
}

// names reports whether a name of some rank, or a better one, has the role.
func (h *header) names(r role, rank int) bool {
	return slices.ContainsFunc(h.columns, func(col column) bool { return col.role == r && col.rank <= rank })
}

func (h *header) hasCursor() bool { return h.has[roleCursor] || h.has[roleRow] && h.has[roleCol] }

// choose keeps the best names that give a field, whole or as its row and column. The rest
// are other columns, such as a start time beside r and c.
func (h *header) choose(whole, row, col role) {
	best := rankExact
	for best < rankVague && !h.names(whole, best) && (!h.names(row, best) || !h.names(col, best)) {
		best++
	}
	for i, c := range h.columns {
		if c.rank > best && (c.role == whole || c.role == row || c.role == col) {
			h.columns[i] = column{}
		}
	}
}

// findCells looks for the columns of the cells: names that differ only in their digits, and
// are enough for three rows.
func (h *header) findCells(names []string) {
	families := map[string][]int{}
	var stems []string
	for i, name := range names {
		if stem := letters(name); serial(name) >= 0 && !strings.ContainsAny(name, "=:") {
			families[stem] = append(families[stem], i)
			if len(families[stem]) == 3*4 {
				stems = append(stems, stem)
			}
		}
	}
	if slices.Contains(stems, "cell") {
		stems = []string{"cell"}
	}
	if len(stems) == 0 {
		return
	}
	family, low, high, seen := families[stems[0]], tooLarge, 0, 0
	for _, i := range family {
		low, high = min(low, serial(names[i])), max(high, serial(names[i]))
	}
	for _, i := range family {
		seen |= 1 << cellOf(names[i], low, high)
	}
	if len(stems) > 1 || len(family) != board.Cells || seen != 1<<board.Cells-1 {
		if stems[0] == "" || h.names(roleBoard, rankVague) && roleOf(stems[0]) == noRole {
			return
		}
		h.err = errHeaderCells
	}
	for _, i := range family {
		h.columns[i], h.hasCells = column{role: roleBoard, cell: cellOf(names[i], low, high) + 1}, true
	}
}

// cellOf returns the cell that a name stands for, or board.Cells for none, when the serials of
// all such names run from low to high.
func cellOf(name string, low, high int) int {
	n := serial(name) - low
	switch second := letters(name[strings.IndexFunc(name, isDigit):]); {
	case low <= 1 && high == low+15:
		return n
	case low != 0 && low != 11 || n/10 > 3 || n%10 > 3:
	case coordinate(second) == roleRow || second == "y":
		return n%10*4 + n/10
	case coordinate(second) == roleCol || second == "x" || second == "j" || second == "":
		return n/10*4 + n%10
	}
	return board.Cells
}

// read takes in a row that has one field for each column. It looks at no field that it does
// not need.
func (h *header) read(f *fields, cells []string) {
	f.fail(0, h.err)
	for i, col := range h.columns {
		// A board shows what it is, whatever its column is called.
		if !h.has[roleBoard] && !col.role.isField() && holdsBoardText(cells[i]) {
			col.role = roleBoard
		}
		if col.role.isField() && f.err == nil {
			plain := f.setPlain(col, cells[i])
			if !plain {
				col.read(f, cells[i])
			}
		}
	}
	if h.has[roleAxis] && f.has&hasCursor == 0 {
		f.fail(0, errAxes)
	}
	f.whole, f.line = true, 0
}

func holdsBoardText(text string) bool {
	items, _ := parseText(text, 0)
	return slices.ContainsFunc(items, holdsBoard)
}

func (col column) read(f *fields, text string) {
	if digits, zeros, _ := strings.Cut(text, ","); (col.cell != 0 || col.role < roleBoard) && (zeros == "0" || zeros == "00") {
		text = digits // a spreadsheet's decimal comma; but not 1,000
	}
	items, err := parseText(text, 0)
	f.fail(0, err)
	if len(items) == 0 {
		items = []*value{{}}
	}
	switch v := items[0]; {
	case col.role == roleBoard && col.cell == 0:
		if !isNamed(v) {
			v.role = roleBoard
		}
		f.read(items)
		if f.has&hasBoard == 0 {
			f.err = fmt.Errorf("%s is not a board", show(text))
		}
	case isNamed(v) || len(items) > 2 || len(items) > 1 && (col.role <= roleBoard || v.kind != kindNumber):
		f.fail(0, errStray(text))
	case col.cell != 0:
		f.has |= hasBoard
		f.grid[(col.cell-1)/4][(col.cell-1)%4] = f.number(v)
	case col.role > roleBoard:
		f.setPair(col.role, items)
	default:
		f.set(col.role, v)
	}
	if f.err != nil && !isText(text) {
		f.err = errNotText
	}
}
