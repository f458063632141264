package notation

import (
	"errors"
	"fmt"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/english"
)

var (
	errNoBoard  = errors.New("no board here; a position is four rows of four cells, then the cursor's row and column")
	errNoCursor = errors.New("the board has no cursor; put its row and column after the board, or name them r and c")
	errHalfFace = errors.New("the face-up card needs both a row and a column")
	errAxes     = errors.New("x and y could each be the row; name them r and c")
)

// fields is a set of the roles from roleRow to roleBoard.
type fields uint8

const (
	hasBoard  fields = 1 << roleBoard
	hasCursor fields = 1<<roleRow | 1<<roleCol
	hasFaceUp fields = 1<<roleFaceRow | 1<<roleFaceCol
)

// known is what has been said so far of one position. A field that was written badly
// counts as given, so that it is not looked for in the next position.
type known struct {
	has         fields
	grid        [4][4]int
	coordinates [roleBoard]int
}

func (k *known) position() (board.Position, error) {
	switch {
	case k.has&hasBoard == 0:
		return board.Position{}, errNoBoard
	case k.has&hasCursor == 0:
		return board.Position{}, errNoCursor
	case k.has&(1<<roleRow) == 0:
		return board.Position{}, fmt.Errorf("%v, r, is missing", roleRow)
	case k.has&(1<<roleCol) == 0:
		return board.Position{}, fmt.Errorf("%v, c, is missing", roleCol)
	}
	p, err := board.New(&k.grid, k.coordinates[roleRow], k.coordinates[roleCol])
	switch {
	case err != nil || k.has&hasFaceUp == 0:
		return p, err
	case k.has&hasFaceUp != hasFaceUp:
		return board.Position{}, errHalfFace
	}
	return p.WithFaceUp(k.coordinates[roleFaceRow], k.coordinates[roleFaceCol])
}

// A part is what one record says of a position.
type part struct {
	known
	fault
	whole  bool   // its form leaves no room for other records to add to it
	refers bool   // it is a call that names variables, such as solution(board, r, c)
	name   []byte // the board's variable, or the one that the call passes
	serial []byte // the name of the last variable set, for the 2 in r2
	extra  int    // how many boards it has beyond one
}

// read takes in one list of values. A wrapper is a list that has the position further in.
func (p *part) read(items []value) {
	at := p.findBoard(items)
	wrapper, axes, before := false, false, 0
	if at >= 0 {
		wrapper = !isBoardAlone(items[at].bare())
	}
	for i := 0; i < len(items); {
		v, rest := &items[i], items[i+1:]
		switch {
		case i == at && wrapper:
			p.read(v.items)
			p.whole = !p.refers
		case i == at:
			p.setBoard(v)
			rest = p.arguments(rest)
		case v.named() && roleRow <= v.role && v.role <= roleFaceCol:
			p.set(v.role, v)
			p.serial = v.name
		case v.named() && (v.role == roleCursor || v.role == roleFaceUp):
			rest = p.setPair(v.role, items[i:])
		case at < 0 && p.has&hasBoard == 0 && startsBareBoard(items[i:]):
			rest = p.bareBoard(items[i:])
		case v.role == roleAxis && v.named():
			axes = true
		case v.labelled || v.role == roleAnswer || wrapper || v.kind == kindEmpty:
		case at >= 0 && (v.kind == kindWords || v.kind == kindText):
		case i < at && before == 0 && v.bare().kind != kindList: // an index, or the answer
			before++
		default:
			p.fail(v.at, fmt.Errorf("%s is not part of a position", show(v.text)))
		}
		i = len(items) - len(rest)
	}
	if axes && p.has&hasCursor == 0 {
		p.fail(0, errAxes)
	}
}

// findBoard returns the index of the item that is or holds the board, or -1. One that is
// named so goes before others of its shape.
func (p *part) findBoard(items []value) int {
	at, boards, named := -1, 0, false
	for i := range items {
		v := &items[i]
		isNamed := v.role == roleBoard && v.named()
		switch {
		case v.boards == 0, named && !isNamed && v.labelled:
		case at < 0, isNamed && !named && items[at].labelled:
			at, boards, named = i, v.boards, isNamed
		default:
			boards += v.boards
			p.extra = boards - 1
			p.fail(v.at, errors.New("several boards stand together; give each position a line, or a place in a JSON array"))
		}
	}
	return at
}

// isBoardAlone tells a board from a list that has the cursor too.
func isBoardAlone(v *value) bool {
	n := len(v.items)
	withCursor := n > board.Cells+1 || n > 5 && v.items[3].isRow() && !v.items[4].isRow()
	return v.isBoard && !withCursor
}

func (p *part) give(r role, v *value) {
	if p.has&(1<<r) != 0 {
		p.fail(v.at, fmt.Errorf("%v is given twice", r))
	}
	p.has |= 1 << r
}

func (p *part) number(v *value) int {
	n, err := v.number()
	if err != nil {
		p.fail(v.at, err)
	}
	return n
}

func (p *part) set(r role, v *value) {
	if r >= roleFaceRow && isNone(v) {
		return
	}
	p.give(r, v)
	if v.kind == kindEmpty {
		p.fail(v.at, fmt.Errorf("%v is missing", r))
	}
	p.coordinates[r] = p.number(v)
}

func isNone(v *value) bool {
	return v.kind == kindEmpty || v.kind == kindList && len(v.items) == 0 || v.kind != kindNumber && v.kind != kindList && meansNone(v.text)
}

// setPair reads the cursor or the face-up card from the start of items, and returns the rest.
func (p *part) setPair(r role, items []value) []value {
	v, rest := items[0].bare(), items[1:]
	row, col := roleRow, roleCol
	if r == roleFaceUp {
		row, col = roleFaceRow, roleFaceCol
	}
	isList := v.kind == kindList && len(v.items) == 2 && !v.computed && (len(v.head) == 0 || roleOf(v.head) == r)
	switch {
	case r == roleFaceUp && isNone(v):
	case isList && v.items[0].role == roleCol && v.items[1].role == roleRow:
		p.set(col, &v.items[0])
		p.set(row, &v.items[1])
	case isList && (v.items[0].role == roleRow && v.items[1].role == roleCol || !v.items[0].named() && !v.items[1].named()):
		p.set(row, &v.items[0])
		p.set(col, &v.items[1])
	case v.kind == kindNumber && len(rest) > 0 && !rest[0].named():
		p.set(row, v)
		p.set(col, &rest[0])
		return rest[1:]
	default:
		p.has |= 1<<row | 1<<col
		p.fail(v.at, fmt.Errorf("%v is a row and a column, not %s", r, show(v.text)))
	}
	return rest
}

func (p *part) setBoard(v *value) {
	b := v.bare()
	if b.kind == kindWords {
		p.refers, p.name = true, b.text
		return
	}
	p.give(roleBoard, v)
	p.name, p.serial = v.name, v.name
	switch {
	case b.computed:
		p.fail(b.at, errors.New("an operator or a method follows the board; write out its result"))
	case len(b.items) > 4 && !b.items[0].isRow():
		p.setCells(b.items)
	case len(b.items) != 4:
		p.fail(b.at, wrongRows(len(b.items)))
	default:
		p.setRows(b.items)
	}
}

func wrongRows(n int) error {
	return fmt.Errorf("the board has %s; it needs 4", english.Count(n, "row"))
}

func (p *part) setCells(items []value) {
	for i := range items {
		p.grid[i/4%4][i%4] = p.number(&items[i])
	}
	if len(items) != board.Cells {
		p.fail(items[0].at, fmt.Errorf("the board has %d cells; it needs 16", len(items)))
	}
}

func (p *part) setRows(rows []value) {
	for i := range rows {
		row, cells := rows[i].bare(), rows[i:i+1]
		if row.kind == kindList {
			cells = row.items
		}
		if rows[i].labelled || row.computed || row.kind != kindList && row.kind != kindNumber {
			p.fail(row.at, fmt.Errorf("%s is not a row of four cells", show(row.text)))
		}
		p.grid[i] = p.row(cells, row.at)
	}
}

// row reads four cells, or four digits.
func (p *part) row(cells []value, at int) (row [4]int) {
	if len(cells) == 1 && cells[0].bare().isDigits(4) {
		for i, digit := range cells[0].bare().text {
			row[i] = int(digit - '0')
		}
		return row
	}
	for i := range cells {
		if row[i%4] = p.number(&cells[i]); cells[i].named() {
			p.fail(at, errors.New("a row's cells cannot have names"))
		}
	}
	if len(cells) != 4 {
		p.fail(at, fmt.Errorf("a row has %s; it needs 4", english.Count(len(cells), "cell")))
	}
	return row
}

// unnamed returns the length of the run that the first item starts: up to the next name.
func unnamed(items []value) int {
	n := 1
	for n < len(items) && !items[n].named() {
		n++
	}
	return n
}

// manyNumbers is too many for a slip in one row, so such a line is meant as a board.
const manyNumbers = 8

// startsBareBoard reports whether items start with a board that has no brackets around it.
func startsBareBoard(items []value) bool {
	n := unnamed(items[:min(len(items), manyNumbers)])
	return n == manyNumbers && (items[1].bare().kind == kindNumber || items[2].bare().kind == kindNumber) ||
		n >= 4 && items[1].isRow() && items[2].isRow() && items[3].isRow()
}

func (p *part) bareBoard(items []value) []value {
	p.give(roleBoard, &items[0])
	if items[1].isRow() && items[2].isRow() {
		items[0].labelled = false
		p.setRows(items[:4])
		return p.arguments(items[4:])
	}
	n := unnamed(items)
	switch n {
	case board.Cells + 2:
		p.set(roleRow, &items[n-2])
		p.set(roleCol, &items[n-1])
		fallthrough
	case board.Cells:
		p.setCells(items[:board.Cells])
	default:
		for i := range n { // a word among the numbers is a likelier cause than their count
			p.number(&items[i])
		}
		hint := ""
		if n > board.Cells+2 {
			hint = "; further columns need a header that names them"
		}
		p.fail(items[0].at, fmt.Errorf("found %d numbers; a position has 18: 16 cells, then row and column%s", n, hint))
	}
	p.whole = n != board.Cells
	return items[n:]
}

// arguments reads the unnamed values after a board, and returns what is left.
func (p *part) arguments(items []value) []value {
	if len(items) == 0 || items[0].named() {
		return items
	}
	if items[0].bare().kind == kindList {
		items = p.setPair(roleCursor, items)
	} else {
		for r := roleRow; r <= roleCol && len(items) > 0 && !items[0].named(); r++ {
			if v := &items[0]; v.kind != kindWords || v.role != roleRow && v.role != roleCol {
				p.set(r, v)
			} else if p.refers = true; v.role != r || len(v.name) != len(v.text) {
				p.fail(v.at, fmt.Errorf("%s stands where %v belongs", show(v.text), r))
			}
			items = items[1:]
		}
	}
	p.whole = !p.refers
	if len(items) == 0 || items[0].named() || items[0].bare().kind != kindNumber {
		return items
	}
	if n, err := items[0].number(); err != nil || n <= 3 && n < p.fewestKeys() {
		p.fail(items[0].at, errors.New("three numbers follow the board, and the last cannot be its answer; name the cursor r and c"))
	}
	return items[1:]
}

// fewestKeys is a bound below any answer: two keys for each card, less the first move.
func (p *part) fewestKeys() int {
	keys := -1
	for c := range board.Cells {
		if p.grid[c/4][c%4] != 0 {
			keys += 2
		}
	}
	return keys
}
