package notation

import (
	"bytes"
	"errors"
	"fmt"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/english"
)

var (
	errCursorFirst = errors.New("two numbers with no board before them; a cursor follows its board, unless it is named r and c")
	errLateFaceUp  = errors.New("face_up comes after its position has ended; put it before the cursor, or on the same line")
)

type result struct {
	position board.Position
	line     int
	err      error
}

// An assembler decides what each record is, and yields one result for each position.
type assembler struct {
	results []result
	found   bool // there has been a result, so the time for titles is over
	header  *header
	parser  parser
	fields  [][]byte

	rec   record // the one in hand
	gap   bool   // a blank line or a comment came before it
	draft draft
	habit
}

// A habit is what the last position suggests of the next. It places the edges of bad
// positions.
type habit struct {
	oneLiners bool // each position is one record, so a short line is not a grid row
	order     order
	debris    int // how many rows, and one cursor, are left of a grid that ended too soon
}

func (a *assembler) takesPlain() bool {
	return a.draft.records == 0 && (a.header == nil || a.header.plain)
}

// sawWhole notes a position that took one record.
func (a *assembler) sawWhole() { a.found, a.gap, a.habit = true, false, habit{oneLiners: true} }

func (a *assembler) add(rec record) {
	a.rec = rec
	if d := &a.draft; d.records > 0 && !d.title {
		if d.size += rec.size; d.size > maxText {
			d.fail(d.line, errTooLong)
		}
	}
	text := bytes.TrimSpace(rec.text)
	switch {
	case rec.err != nil:
		a.take(&part{fault: fault{err: rec.err}, whole: rec.element || a.draft.records == 0 || a.draft.title})
	case !rec.element && (isDecoration(text) || !a.found && isEmptyList(text)):
		a.gap = true
		a.reportEarly()
		return
	case !rec.element && a.takeHeader(text):
	case a.header != nil && !rec.element && a.takeTableRow():
	default:
		a.takeValues(rec.element)
	}
	a.gap = false
	a.reportEarly()
}

// isDecoration knows blank lines, empty spreadsheet rows, rules, code fences, and
// the hint that Excel takes its delimiter from.
func isDecoration(text []byte) bool {
	if len(text) > 0 && isDigit(text[0]) {
		return false
	}
	if bytes.HasPrefix(text, []byte("```")) || bytes.HasPrefix(text, []byte("~~~")) {
		return !bytes.ContainsAny(text, "[{") && countNumbers(text) < 2
	}
	if hint := bytes.TrimLeft(text, `"`); len(hint) >= 4 && bytes.EqualFold(hint[:4], []byte("sep=")) {
		text = hint[4:]
	}
	return len(bytes.TrimLeft(text, " \t\n,;|\"-=+:~")) == 0
}

func isEmptyList(text []byte) bool {
	inside, ok := bytes.CutPrefix(text, []byte("["))
	return ok && string(bytes.TrimSpace(inside)) == "]"
}

func (a *assembler) takeHeader(text []byte) bool {
	if !mayBeHeader(text) {
		return false
	}
	delimiter := delimiterOf(text)
	a.fields = trimEmpty(split(a.fields[:0], a.rec.text, delimiter), 0)
	h := newHeader(a.fields, delimiter)
	if h == nil {
		return false
	}
	a.finish()
	a.header = h
	return true
}

// takeTableRow leaves a record that does not fit the header to the other forms, if the
// header says nothing that they would not assume.
func (a *assembler) takeTableRow() bool {
	h := a.header
	a.fields = trimEmpty(split(a.fields[:0], a.rec.text, h.delimiter), len(h.columns))
	switch {
	case a.mayBeTitle() && countNumbers(a.rec.text) == 0: // such as a row of units
		return true
	case h.fits(a.fields), !h.usual && !h.vague && !bytes.HasPrefix(a.rec.text, []byte(`{"`)):
		var p part
		h.read(&p, a.fields, &a.parser)
		p.whole = true
		a.take(&p)
		return true
	case h.usual && len(a.fields) > 1 && h.delimiter != ' ' && bytes.IndexByte(a.rec.text, '=') < 0:
		a.takeValues(true)
		return true
	}
	return false
}

func (a *assembler) mayBeTitle() bool {
	return !a.found && (a.draft.records == 0 || a.draft.title) && a.rec.err == nil && !a.rec.element &&
		!bytes.ContainsAny(a.rec.text, "[]{}()") && countNumbers(a.rec.text) < 4
}

// takeValues reads a record by the grammar. If whole, no other record may add to it.
func (a *assembler) takeValues(whole bool) {
	items, f := a.parser.parse(a.rec.text)
	p := part{fault: f}
	isObject := bytes.HasPrefix(bytes.TrimSpace(a.rec.text), []byte("{")) && bytes.IndexByte(a.rec.text, ':') > 0
	whole = whole || isObject
	switch {
	case f.err != nil:
		n := countNumbers(a.rec.text)
		if whole = whole || n > board.Cells+1; n >= manyNumbers || opensBoard(a.rec.text) {
			p.has = hasBoard
		}
	case !whole && a.takeLoose(items):
		return
	case !whole && isRemark(items):
		return
	case isObject && len(items) == 1:
		p.read(items[0].items)
	default:
		p.read(items)
	}
	if p.has == 0 && !p.refers && p.err == nil && !whole {
		p.fail(0, fmt.Errorf("%s is not a position", show(a.rec.text)))
	}
	p.whole = p.whole || whole
	a.take(&p)
}

// isRemark knows a line that belongs beside a position and adds nothing to it: its answer,
// "face_up = None", or a label whose value starts on the next line.
func isRemark(items []value) bool {
	if len(items) == 0 || len(items) > 4 {
		return false
	}
	for i := range items {
		if v := &items[i]; v.boards > 0 || i > 0 && v.named() && v.role != noRole && v.role != roleAnswer {
			return false
		}
	}
	switch v := &items[0]; v.role {
	case roleAnswer:
		return v.named()
	case roleFaceUp:
		return len(items) == 1 && v.kind != kindEmpty && isNone(v)
	case roleBoard, roleCursor:
		return len(items) == 1 && v.kind == kindEmpty
	}
	return false
}

// takeLoose takes a record of a few bare numbers: a grid row, a cursor, or half of one.
func (a *assembler) takeLoose(items []value) bool {
	if len(items) == 1 && !items[0].named() {
		if v := items[0].bare(); v.kind == kindList && len(v.head) == 0 && !v.computed {
			items = v.items
		}
	}
	var faceUp []value
	if len(items) > 2 && items[2].role == roleFaceUp {
		items, faceUp = items[:2], items[2:]
	}
	if len(items) == 0 || len(items) >= manyNumbers || startsBareBoard(items) {
		return false
	}
	for i := range items {
		if v := items[i].bare(); items[i].named() || v.kind != kindNumber || v.computed {
			return false
		}
	}
	var p part
	d, first := &a.draft, items[0].bare()
	switch n := len(items); {
	case n == 4 || n == 1 && first.isDigits(4):
		cells := p.row(items, 0)
		if p.err != nil && a.mayBeTitle() {
			break
		}
		a.addRow(gridRow{cells: cells, digits: n == 1, line: a.rec.line, err: p.err})
	case n == 2:
		p.setPair(roleCursor, items)
		p.read(faceUp)
		a.addBareCursor(&p)
	case n == 1 && d.boardIsFull() && d.row[0].digits && first.isDigits(2):
		p.has, p.coordinates[roleRow], p.coordinates[roleCol] = hasCursor, int(first.text[0]-'0'), int(first.text[1]-'0')
		a.addBareCursor(&p)
	case n == 1 && d.boardIsFull() && d.has&hasCursor == 0:
		p.set(roleRow, first)
		a.merge(&p)
	case n == 1 && d.boardIsFull() && d.has&hasCursor == 1<<roleRow:
		p.set(roleCol, first)
		a.merge(&p)
	case d.boardIsFull() && n < 4:
		a.addJunk(a.rec.line, fmt.Errorf("found %s where the cursor's row and column belong", english.Count(n, "number")))
	case d.rows > 0:
		p.row(items, 0)
		a.addJunk(a.rec.line, p.err)
	default:
		a.addJunk(a.rec.line, fmt.Errorf("found %s; a position has 18, and a row of its board has 4", english.Count(n, "number")))
	}
	return true
}

// take sends a part where it belongs.
func (a *assembler) take(p *part) {
	d := &a.draft
	switch {
	case p.whole && (p.has != 0 || p.err == nil || !a.mayBeTitle()), p.has&hasBoard != 0 && p.has&hasCursor == hasCursor:
		a.finish()
		a.found = true // so that it cannot pass for a title
		a.merge(p)
		a.finish()
		for line := a.lineOf(p.at); p.extra > 0; p.extra-- {
			a.emit(result{line: line, err: p.err})
		}
		a.sawWhole()
	case p.refers && p.has&hasBoard == 0:
		// The call has the last word on the variables before it.
		if p.has != 0 && !d.isNamed(p.name) {
			a.finish()
			p.fail(0, fmt.Errorf("%s is not the board just before this call", show(p.name)))
		}
		if p.has != 0 || p.err != nil {
			a.merge(p)
		}
		a.finish()
	case a.mayBeTitle() && p.isProse(a.rec.text):
	case p.has == 0:
		a.addJunk(a.lineOf(p.at), p.err)
	case p.has&^hasFaceUp == 0 && d.records == 0 && a.found && !a.gap:
		a.emit(result{line: a.rec.line, err: errLateFaceUp})
	default:
		a.merge(p)
	}
}

// isProse tells a title such as "Tests for row 2" from a field such as "row 2" or "r = -1".
func (p *part) isProse(text []byte) bool {
	if bytes.IndexByte(text, '=') >= 0 {
		return false
	}
	return p.has&(p.has-1) == 0 && len(bytes.Fields(text)) > 3 || p.err != nil && bytes.IndexByte(text, ':') < 0
}

// lineOf returns the line of an offset in the record in hand.
func (a *assembler) lineOf(at int) int {
	return a.rec.line + bytes.Count(a.rec.text[:min(at, len(a.rec.text))], []byte("\n"))
}

func (a *assembler) emit(r result) {
	a.results, a.found, a.debris = append(a.results, r), true, 0
}
