package notation

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/english"
)

var (
	errNoBoard  = errors.New("no board here; a position is four rows of four cells, then the cursor's row and column")
	errNoCursor = errors.New("the board has no cursor; put its row and column after the board, or name them r and c")
	errAxes     = errors.New("x and y could each be the row; name them r and c")
	errTogether = errors.New("several boards stand together; give each position a line, or a place in a JSON array")
)

func errStray(text string) error { return fmt.Errorf("%s is not part of a position", show(text)) }

func errRows(n int) error { return fmt.Errorf("the board has %s; it needs 4", english.Count(n, "row")) }

// A roleSet holds roles from roleRow to roleBoard.
type roleSet uint8

const (
	hasBoard  roleSet = 1 << roleBoard
	hasCursor roleSet = 1<<roleRow | 1<<roleCol
	hasFaceUp roleSet = 1<<roleFaceRow | 1<<roleFaceCol
)

// fields is what has been said of one position, in any format. A field that was written
// badly counts as given, so that it is not looked for in the next position.
type fields struct {
	has         roleSet
	grid        [4][4]int
	coordinates [roleBoard]int
	whole       bool // its form leaves no room for other lines to add to it
	byOrder     bool // its cursor has no names

	err  error // the first
	line int   // of err, or 0 for the position's own
}

func (f *fields) fail(line int, err error) {
	if f.err == nil && err != nil {
		f.line, f.err = line, err
	}
}

func (f *fields) position() (board.Position, error) {
	var none board.Position
	switch {
	case f.err != nil:
		return none, f.err
	case f.has&hasBoard == 0:
		return none, errNoBoard
	case f.has&hasCursor == 0:
		return none, errNoCursor
	case f.has&(1<<roleRow) == 0:
		return none, fmt.Errorf("%v, r, is missing", roleRow)
	case f.has&(1<<roleCol) == 0:
		return none, fmt.Errorf("%v, c, is missing", roleCol)
	case f.has&hasFaceUp != 0 && f.has&hasFaceUp != hasFaceUp:
		return none, errors.New("the face-up card needs both a row and a column")
	}
	p, err := board.New(&f.grid, f.coordinates[roleRow], f.coordinates[roleCol])
	if err != nil || f.has&hasFaceUp == 0 {
		return p, err
	}
	return p.WithFaceUp(f.coordinates[roleFaceRow], f.coordinates[roleFaceCol])
}

// add takes over those fields of g that are in the set.
func (f *fields) add(g *fields, set roleSet) {
	if set&hasBoard != 0 {
		f.grid = g.grid
	}
	for r := roleRow; r < roleBoard; r++ {
		if set&(1<<r) != 0 {
			f.coordinates[r] = g.coordinates[r]
		}
	}
	f.has |= set
}

// read takes in a list of values: a line's, or a call's arguments.
func (f *fields) read(items []*value) {
	boardAt, indexed := slices.IndexFunc(items, holdsBoard), false
	for rest := items; len(rest) > 0; {
		v, b, from, beforeBoard := rest[0], rest[0].bare(), rest, len(items)-len(rest) < boardAt
		rest = rest[1:]
		switch {
		case v.inside && f.has&hasBoard != 0:
			f.fail(v.line, errTogether)
		case b.changed && v.inside:
			f.has |= hasBoard
			f.fail(v.line, fmt.Errorf("%s might change the board, and no code is run; write out the result", show(b.text)))
			f.whole = len(rest) > 0 || !isNamed(v) || f.whole
		case b.isBoard, v.role == roleBoard && b.kind == kindList && !v.inside && !b.changed:
			f.setBoard(b.items, b.line)
			rest = f.arguments(rest)
		case isObject(b) && (v.inside || len(items) == 1 && !isNamed(v)):
			f.readObject(b)
		case v.inside:
			f.read(b.items)
			f.whole = true
			if len(rest) > 0 && isNumber(rest[0]) { // its answer
				rest = rest[1:]
			}
		case isNamed(v) && roleRow <= v.role && v.role <= roleFaceCol:
			f.set(v.role, v)
		case isNamed(v) && (v.role == roleCursor || v.role == roleFaceUp):
			rest = f.setPair(v.role, from)
		case f.has&hasBoard == 0 && startsBareBoard(from):
			rest = f.bareBoard(from)
		case isNamed(v) && v.role == roleAxis:
			f.fail(v.line, errAxes)
		case isNamed(v) && v.role == noRole && v.name != "":
			f.fail(v.line, fmt.Errorf("%w; the names are board, r, c and face_up", errStray(v.name)))
		case isHarmless(v):
		case b.kind == kindWords && beforeBoard && utf8.ValidString(b.text): // a name, in a field of its own
		case isNumber(v) && !b.changed && beforeBoard && !indexed: // an index, or the answer
			indexed = true
		default:
			f.fail(v.line, errStray(v.text))
		}
	}
}

// isHarmless knows the answers, notes and messages that stand beside positions.
func isHarmless(v *value) bool {
	switch {
	case isNamed(v):
		return v.kind == kindEmpty || v.role >= roleAnswer || v.name == "" && v.kind != kindList
	case v.kind == kindText:
		return roleOf(v.text) != roleFaceUp
	case v.kind == kindWords:
		return !v.changed && !v.role.isField()
	}
	return v.kind == kindEmpty
}

func (f *fields) give(r role, line int) {
	if f.has&(1<<r) != 0 {
		f.fail(line, fmt.Errorf("%v is given twice", r))
	}
	f.has |= 1 << r
}

func (f *fields) number(v *value) int {
	n, err := v.number()
	f.fail(v.line, err)
	return n
}

// set takes one coordinate.
func (f *fields) set(r role, v *value) {
	if r >= roleFaceRow && v.isNone() {
		return
	}
	f.give(r, v.line)
	if v.kind == kindEmpty {
		f.fail(v.line, fmt.Errorf("%v is missing", r))
	}
	f.coordinates[r] = f.number(v)
}

// setPair reads the cursor or the face-up card from the start of items, and returns the rest.
func (f *fields) setPair(r role, items []*value) []*value {
	v, rest := items[0].bare(), items[1:]
	row, col := roleRow, roleCol
	if r == roleFaceUp {
		row, col = roleFaceRow, roleFaceCol
	}
	two := len(v.items) == 2 && !v.changed
	switch {
	case r == roleFaceUp && v.isNone():
	case two && v.items[0].role == roleCol && v.items[1].role == roleRow:
		f.set(col, v.items[0])
		f.set(row, v.items[1])
	case two && (isPair(v) || v.items[0].role == roleRow && v.items[1].role == roleCol):
		f.set(row, v.items[0])
		f.set(col, v.items[1])
	case v.kind == kindNumber && len(rest) > 0 && !isNamed(rest[0]):
		f.set(row, v)
		f.set(col, rest[0])
		return rest[1:]
	default:
		f.has |= 1<<row | 1<<col
		f.fail(v.line, fmt.Errorf("%v is a row and a column, not %s", r, show(v.text)))
	}
	return rest
}

// setBoard takes 4 rows, or 16 cells.
func (f *fields) setBoard(items []*value, line int) {
	f.give(roleBoard, line)
	switch n := len(items); {
	case n == 4:
		for i := range items {
			f.grid[i] = f.row(items[i:i+1], items[i].line)
		}
	case n < 4 || isRow(items[0]):
		f.fail(line, errRows(n))
	case n == board.Cells:
		for i := range f.grid {
			f.grid[i] = f.row(items[4*i:4*i+4], line)
		}
	default:
		f.fail(line, fmt.Errorf("the board has %d cells; it needs 16", n))
	}
}

// row reads four cells, a list of them, or four digits.
func (f *fields) row(cells []*value, line int) (row [4]int) {
	switch v := cells[0].bare(); {
	case len(cells) > 1:
	case v.isDigits(4):
		return [4]int{int(v.text[0] - '0'), int(v.text[1] - '0'), int(v.text[2] - '0'), int(v.text[3] - '0')}
	case v.changed || v.kind != kindList || isNamed(cells[0]):
		f.fail(line, fmt.Errorf("%s is not a row of four cells", show(v.text)))
	default:
		cells = v.items
	}
	for i := range cells {
		row[i%4] = f.number(cells[i])
	}
	if slices.ContainsFunc(cells, isNamed) {
		f.fail(line, errors.New("a row's cells cannot have names"))
	}
	if len(cells) != 4 {
		f.fail(line, fmt.Errorf("a row has %s; it needs 4", english.Count(len(cells), "cell")))
	}
	return row
}

// startsBareBoard reports whether items start with a board that has no brackets around it:
// four rows, or the numbers of at least two.
func startsBareBoard(items []*value) bool {
	n := unnamed(items[:min(len(items), 2*4)])
	return n >= 4 && isRow(items[1]) && isRow(items[2]) && isRow(items[3]) || n == 2*4 && (isNumber(items[1]) || isNumber(items[2]))
}

func (f *fields) bareBoard(items []*value) (rest []*value) {
	n, size := unnamed(items), board.Cells
	if isRow(items[1]) && isRow(items[2]) {
		size = 4
	}
	if size == 4 || n == board.Cells || n == plainNumbers {
		first := *items[0]
		first.sign = 0 // the label is the whole board's
		f.setBoard(append([]*value{&first}, items[1:size]...), first.line)
		return f.arguments(items[size:])
	}
	for i := range n { // a word among the numbers is a likelier cause than their count
		f.number(items[i])
	}
	hint := ""
	if n > plainNumbers {
		hint = "; further columns need a header that names them"
	}
	f.has, f.whole = f.has|hasBoard, true
	f.fail(items[0].line, fmt.Errorf("found %d numbers; a position has 18: 16 cells, then row and column%s", n, hint))
	return items[n:]
}

// arguments reads the unnamed values after a board: its cursor, and perhaps its answer.
func (f *fields) arguments(items []*value) (rest []*value) {
	if len(items) == 0 || isNamed(items[0]) || items[0].kind == kindWords && isHarmless(items[0]) {
		return items
	}
	f.whole, f.byOrder = true, true
	if items[0].bare().kind == kindList || len(items) > 1 && !isNamed(items[1]) && isNumber(items[0]) {
		items = f.setPair(roleCursor, items)
	} else {
		f.set(roleRow, items[0])
		items = items[1:]
	}
	if len(items) == 0 || !isNumber(items[0]) {
		return items
	}
	// A number that could be a column is an answer only on a board of one pair or none.
	cards := 0
	for c := range board.Cells {
		cards += min(f.grid[c/4][c%4], 1)
	}
	if n, err := items[0].number(); err != nil || n <= 3 && n < 2*cards-1 {
		f.fail(items[0].line, errors.New("three numbers follow the board, and the last cannot be its answer; name the cursor r and c"))
	}
	return items[1:]
}
