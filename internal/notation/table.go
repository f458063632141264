package notation

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/english"
)

var (
	errHeaderCells  = errors.New("the header does not name each of the 16 cells once; use cell0 to cell15, cell1 to cell16, or r0c0 to r3c3")
	errHeaderBoard  = errors.New("the header names no board; use board, position, or cell0 to cell15")
	errHeaderCursor = errors.New("the header names no cursor; name its columns r and c")
)

// A header says what each field of the rows below it holds.
type header struct {
	delimiter byte
	columns   []column
	err       error // why no row can be read under it
	// vague is for a line that may be only a title, such as "Board, second try".
	vague bool
	// usual is for columns in the order that a row has without a header.
	usual bool
	// plain is for exactly the 18 columns of a plain line.
	plain bool
}

type column struct {
	role role
	cell int // from 1, or 0 if the column is no cell
}

// delimiterOf prefers the signs that are least likely to be part of a name.
func delimiterOf(text []byte) byte {
	for _, d := range []byte("|\t;,") {
		if bytes.IndexByte(text, d) >= 0 {
			return d
		}
	}
	return ' '
}

// split appends the fields of a row. A delimiter does not count inside the quotes or the
// brackets that a field starts with.
func split(fields [][]byte, text []byte, delimiter byte) [][]byte {
	if delimiter == '|' {
		text = bytes.TrimPrefix(bytes.TrimSpace(text), []byte("|"))
	}
	var first byte
	start, depth, quoted := 0, 0, false
	for i, c := range text {
		if first == 0 && !isSpace(c) {
			first = c
		}
		switch {
		case first == '"' && c == '"':
			quoted = !quoted
		case isOpener(first) && isOpener(c):
			depth++
		case isOpener(first) && isCloser(c):
			depth--
		case quoted || depth > 0:
		case c == delimiter && c != ' ', delimiter == ' ' && first != 0 && isSpace(c):
			fields = append(fields, bytes.TrimSpace(text[start:i]))
			start, depth, first = i+1, 0, 0
		}
	}
	return append(fields, bytes.TrimSpace(text[start:]))
}

// trimEmpty drops empty fields from the end, down to n.
func trimEmpty(fields [][]byte, n int) [][]byte {
	for len(fields) > n && len(bytes.Trim(fields[len(fields)-1], `"`)) == 0 {
		fields = fields[:len(fields)-1]
	}
	return fields
}

// mayBeHeader is a quick test that spares most records the full one.
func mayBeHeader(text []byte) bool {
	return !opensBoard(text) && bytes.IndexByte(text, '=') < 0 && bytes.IndexByte(text, '{') < 0 &&
		bytes.IndexByte(text, '\n') < 0 && slices.ContainsFunc(text, isLetter)
}

// newHeader returns nil if names are not those of columns.
func newHeader(names [][]byte, delimiter byte) *header {
	var count [roleAxis + 1]int
	numbers := 0
	for _, name := range names {
		if bytes.Count(name, []byte("(")) != bytes.Count(name, []byte(")")) {
			return nil // the arguments of a call, such as solution(board, r, c)
		}
		count[roleOf(name)]++
		if name = bytes.Trim(name, `"`); bytes.IndexByte(name, ':') >= 0 && roleOf(name) != noRole || countNumbers(name) > 3 {
			return nil // data, such as "r: 1"
		} else if len(name) > 0 && (isDigit(name[0]) || isOpener(name[0])) {
			numbers++
		}
	}
	boards := count[roleBoard] + count[rolePosition]
	cursor := count[roleRow] > 0 && count[roleCol] > 0 || count[roleCursor] > 0
	switch {
	case len(names) < 2, numbers > 0 && (numbers != board.Cells || !cursor):
		return nil
	case boards == 0 && len(names) < board.Cells && (!cursor || len(names) < 3 || delimiter == ' '):
		return nil
	case delimiter == ' ' && len(names) < board.Cells && count[noRole] > 0 && (!cursor || count[noRole] > 2):
		return nil // a sentence
	}
	h := &header{delimiter: delimiter, columns: make([]column, len(names))}
	cells := h.findCells(names)
	if !cells && boards == 0 && !cursor || !cells && numbers > 0 {
		return nil
	}
	h.assign(names, cells)
	return h
}

// findCells numbers the columns whose names differ only in their digits, and reports
// whether there are so many that they must be the cells.
func (h *header) findCells(names [][]byte) bool {
	families := map[string][]int{}
	var stem string
	for i, name := range names {
		if serial(name) >= 0 {
			s := string(letters(make([]byte, 0, 32), name))
			if families[s] = append(families[s], i); len(families[s]) > len(families[stem]) {
				stem = s
			}
		}
	}
	family := families[stem]
	if len(family) < manyNumbers {
		return false
	}
	slices.SortFunc(family, func(a, b int) int { return serial(names[a]) - serial(names[b]) })
	low := serial(names[family[0]])
	flat, square := low <= 1, low == 0 || low == 11
	for c, i := range family {
		n := serial(names[i]) - low
		flat, square = flat && n == c, square && n == c/4*10+c%4
		if stem == "cr" || stem == "colrow" || stem == "xy" {
			c = c%4*4 + c/4
		}
		h.columns[i].cell = c + 1
	}
	if len(family) != board.Cells || !flat && !square {
		h.err = errHeaderCells
	}
	return true
}

// assign gives the other columns their roles.
func (h *header) assign(names [][]byte, cells bool) {
	var seen [roleAxis + 1]bool
	var order []role
	inOrder, hasBoard := true, cells || slices.ContainsFunc(names, func(name []byte) bool { return roleOf(name) == roleBoard })
	for i, name := range names {
		col := &h.columns[i]
		if col.cell != 0 {
			inOrder = inOrder && col.cell == i+1
			continue
		}
		if col.role = roleOf(name); col.role == rolePosition && !hasBoard {
			col.role = roleBoard
		}
		if seen[col.role] && col.role != noRole && col.role < roleAnswer && h.err == nil {
			h.err = fmt.Errorf("the header names %v twice", col.role)
		}
		seen[col.role], order = true, append(order, col.role)
	}
	for len(order) > 0 && order[len(order)-1] == roleAnswer {
		order = order[:len(order)-1]
	}
	if !cells && len(order) > 0 && order[0] == roleBoard {
		order = order[1:]
	}
	h.usual = h.err == nil && inOrder && (cells || seen[roleBoard]) && (len(order) == 0 || slices.Equal(order, []role{roleRow, roleCol}))
	h.plain = h.usual && cells && len(order) == 2 && len(names) == board.Cells+2
	h.vague = !cells && !seen[roleRow] && !seen[roleCol] && !seen[roleCursor] && !seen[roleFaceUp] && !seen[roleAxis]
}

// fits reports whether a row has a field for each column.
func (h *header) fits(fields [][]byte) bool { return len(fields) == len(h.columns) }

// read takes in a row of the table.
func (h *header) read(p *part, fields [][]byte, parser *parser) {
	switch {
	case h.err != nil:
		p.fail(0, h.err)
		return
	case !h.fits(fields):
		p.fail(0, fmt.Errorf("the row has %s, but the header has %d", english.Count(len(fields), "field"), len(h.columns)))
		return
	}
	for i, col := range h.columns {
		if col.cell != 0 || col.role != noRole && col.role < roleAnswer {
			col.read(p, unquote(fields[i]), parser)
		}
	}
	// A board shows what it is, whatever its column is called.
	for i, col := range h.columns {
		if p.has&hasBoard == 0 && col.role == noRole && opensBoard(fields[i]) {
			column{role: roleBoard}.read(p, unquote(fields[i]), parser)
		}
	}
	switch {
	case p.has&hasBoard == 0:
		p.fail(0, errHeaderBoard)
	case p.has&hasCursor == 0 && !h.vague:
		p.fail(0, errHeaderCursor)
	}
	p.at = 0 // offsets count within a field, and so give no line
}

func (col column) read(p *part, field []byte, parser *parser) {
	items, f := parser.parse(field)
	if len(items) == 0 {
		items = append(items, value{})
	}
	switch v := &items[0]; {
	case f.err != nil:
		p.fail(0, f.err)
	case col.role == roleBoard:
		if p.read(items); p.has&hasBoard == 0 {
			p.err = fmt.Errorf("%s is not a board", show(field))
		}
	case col.role == roleCursor || col.role == roleFaceUp:
		if rest := p.setPair(col.role, items); len(rest) > 0 || v.named() {
			p.fail(0, fmt.Errorf("%v is a row and a column, not %s", col.role, show(field)))
		}
	case len(items) > 1 && !isWholeWithComma(field) || v.named():
		p.fail(0, fmt.Errorf("%s is not a whole number", show(field)))
	case col.cell != 0:
		p.has |= hasBoard
		p.grid[(col.cell-1)/4][(col.cell-1)%4] = p.number(v)
	default:
		p.set(col.role, v)
	}
}

// isWholeWithComma knows 1,0 from a spreadsheet with decimal commas. It leaves out 1,000.
func isWholeWithComma(field []byte) bool {
	rest := string(bytes.TrimLeft(field, "0123456789"))
	return rest == ",0" || rest == ",00"
}

// unquote undoes the quoting of CSV, in place.
func unquote(field []byte) []byte {
	if len(field) < 2 || field[0] != '"' || field[len(field)-1] != '"' {
		return field
	}
	text := field[:0]
	for i := 1; i < len(field)-1; i++ {
		if text = append(text, field[i]); field[i] == '"' && field[i+1] == '"' {
			i++
		}
	}
	return bytes.TrimSpace(text)
}
