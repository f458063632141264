package notation

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

// A role is what a name says of its value. Its low bits are the numbers of a [Record] that it gives.
type role uint32

const (
	firstCell  role = 1
	firstRow   role = 1<<4 - 1
	board      role = 1<<16 - 1
	cursorRow  role = 1 << 16
	cursorCol  role = 1 << 17
	faceUpRow  role = 1 << 18
	faceUpCol  role = 1 << 19
	nearFaceUp role = 1 << 20 // it speaks of a face-up card, but is none of its names
	answer     role = 1 << 21 // the expected one
	keys       role = 1 << 22 // of a game

	cursor   = cursorRow | cursorCol
	faceUp   = faceUpRow | faceUpCol
	position = board | cursor // or just the board, if the cursor has fields of its own
	anyPart  = position | faceUp | nearFaceUp
)

func (r role) size() int { return bits.OnesCount32(uint32(r)) }

func (r role) String() string {
	if r&board != 0 {
		return cmp.Or(map[int]string{1: "a cell", 4: "a row of the grid"}[r.size()], "the board")
	}
	return cmp.Or(map[role]string{
		cursorRow: "the cursor's row, r,", cursorCol: "the cursor's column, c,", cursor: "the cursor", answer: "the answer", keys: "the field keys",
		faceUpRow: "the face-up card's row", faceUpCol: "the face-up card's column",
	}[r], "the face-up card")
}

// A column is what one field of a row, or one key of an object, holds.
type column struct {
	role role
	rank int // of two names for one thing, the lower rank counts
}

const (
	plainest = iota // board, r, c
	synonym         // grid, cursor_row
	loose           // r2, start, position
	derived         // canonical, which cardmatch writes beside the position that it was given
)

var (
	plainNames = map[string]role{"board": board, "r": cursorRow, "c": cursorCol, "faceup": faceUp}
	looseNames = map[string]role{"start": cursor, "position": position, "input": position}
	synonyms   = map[string]role{
		"grid": board, "cursor": cursor, "keys": keys,
		"row": cursorRow, "cursorr": cursorRow, "cursorrow": cursorRow, "startr": cursorRow, "startrow": cursorRow,
		"col": cursorCol, "cursorc": cursorCol, "cursorcol": cursorCol, "startc": cursorCol, "startcol": cursorCol,
		"column": cursorCol, "cursorcolumn": cursorCol, "startcolumn": cursorCol,
		"faceuprow": faceUpRow, "faceupcol": faceUpCol, "faceupcolumn": faceUpCol,
		"expected": answer, "result": answer, "answer": answer, "output": answer, "minkeys": answer,
	}
)

// columnOf returns what a name means by itself.
func columnOf(name string) column {
	stem, serial := splitName(name)
	if stem == "canonical" && serial < 0 {
		return column{position, derived}
	}
	for rank, names := range [...]map[string]role{plainNames, synonyms, looseNames} {
		if r, known := names[stem]; known && serial < 0 {
			return column{r, rank}
		} else if known {
			return column{r &^ keys, loose}
		}
	}
	if hasPrefix(strings.Join(wordsOf(stem), ""), "faceup", "flipped") {
		return column{nearFaceUp, loose}
	}
	return column{}
}

// splitName returns a name in lower case and without spaces, quotes or Markdown, so that
// cursor_row and "Cursor Row" are one, and apart from it the number at its end, or -1.
func splitName(name string) (stem string, serial int) {
	name = strings.ToLower(strings.Map(func(c rune) rune {
		if strings.ContainsRune(" \t\r\n_-.*`'\"$", fold(c)) {
			return -1
		}
		return fold(c)
	}, strings.TrimSuffix(name, "[4][4]")))
	stem = strings.TrimRight(name, "0123456789")
	if serial, err := strconv.Atoi(name[len(stem):]); err == nil {
		return stem, serial
	}
	return name, -1
}

// wordsOf returns the names and numbers in some text, in lower case, whatever stands between them.
func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(c rune) bool { return !isLetter(c) && !isDigit(c) })
}

func namesPart(name string) bool { return columnOf(name).role&anyPart != 0 }

// member returns the last name in the likes of np.array, vector<int> and int[4][4].
func member(word string) string {
	word = strings.TrimRight(word, "[4, ]<>")
	return word[strings.LastIndexAny(word, ".:<] ")+1:]
}

// isType reports whether a word is known to leave the value next to it as it is. Any other
// might transpose the board.
func isType(word string) bool {
	switch strings.TrimRight(strings.ToLower(member(word)), "0123456789") {
	case "int", "uint", "uint8_t", "integer", "long", "short", "byte", "unsigned", "number", "usize", "float", "double",
		"array", "asarray", "tensor", "vector", "list", "tuple", "dict", "of", "aslist", "arrayof", "intarrayof", "listof",
		"new", "const", "final", "static", "let", "mut", "var", "val", "auto":
		return true
	}
	return false
}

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

// isPlain reports whether the columns are just those of a line with no header.
func (h *layout) isPlain() bool {
	return h.inOrder() && !slices.ContainsFunc(h.columns, func(c column) bool { return c.role&anyPart == 0 })
}
