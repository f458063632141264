package notation

import (
	"bytes"
	"errors"
)

var errSerials = errors.New("the variables are numbered for different positions; put each cursor next to its board")

// order is where a board stands among the records of its position.
type order uint8

const (
	anyOrder order = iota
	boardFirst
	boardLast
)

// A draft is a position that is spread over records, and has not ended yet.
type draft struct {
	known
	records, size int
	line          int
	order         order
	apart         bool // a gap comes before it, and none inside it
	title         bool // it is one record, which is a title if nothing joins it
	interrupted   bool // something unreadable stood where the cursor was due
	name          [32]byte
	serial        int // of its variables, plus one

	// A board without a cursor shows only when the next has its four rows, so there is
	// room for both.
	row    [8]gridRow
	rows   int
	gapRow int // the last row with a gap before it

	err      error
	errLine  int
	reported bool
}

type gridRow struct {
	cells  [4]int
	digits bool // it was written like 1003
	line   int
	err    error
}

func (d *draft) fail(line int, err error) {
	if d.err == nil {
		d.errLine, d.err = line, err
	}
}

func (d *draft) anyBoard() bool    { return d.has&hasBoard != 0 || d.rows > 0 }
func (d *draft) boardIsFull() bool { return d.has&hasBoard != 0 || d.rows >= 4 }

func (d *draft) isNamed(name []byte) bool {
	var padded [len(d.name)]byte
	copy(padded[:], name)
	return d.has&hasBoard != 0 && padded == d.name
}

// join counts the record in hand into the draft, or into a new one if it cannot belong.
func (a *assembler) join(has fields) {
	d := &a.draft
	if a.gap {
		d.apart = false
	}
	// When one position lacks its board or its cursor, the other half would pair up with
	// the next position's. The order of the positions before gives that away.
	strayCursor := a.order == boardFirst && has&hasBoard != 0 && !d.anyBoard()
	strayBoard := a.order == boardLast && has&hasCursor != 0 && d.anyBoard()
	straddles := a.gap && d.order == anyOrder && d.anyBoard() && has&hasCursor != 0 && d.has&hasCursor != 0
	if d.has&has != 0 || straddles || (strayCursor || strayBoard) && !d.apart {
		a.finish()
	}
	if d.records > 0 {
		d.records, d.title = d.records+1, false
		return
	}
	d.title = a.mayBeTitle()
	d.records, d.line, d.size, d.apart = 1, a.rec.line, a.rec.size, a.gap
	if has&hasBoard != 0 {
		d.order = boardFirst
	}
}

// merge adds a part to the draft, and ends the draft if that completes it.
func (a *assembler) merge(p *part) {
	d := &a.draft
	if p.has&hasBoard != 0 && d.rows > 0 {
		a.finish()
	}
	a.join(p.has)
	if p.has&hasBoard != 0 {
		d.grid = p.grid
		copy(d.name[:], p.name)
		if d.has&hasCursor == hasCursor {
			d.order = boardLast
		}
	}
	for r := roleRow; r < roleBoard; r++ {
		if p.has&(1<<r) != 0 {
			d.coordinates[r] = p.coordinates[r]
		}
	}
	d.has |= p.has
	if p.err != nil {
		d.fail(a.lineOf(p.at), p.err)
	}
	if n := serial(p.serial) + 1; n != 0 {
		if d.serial != 0 && d.serial != n {
			d.fail(a.rec.line, errSerials)
		}
		d.serial = n
	}
	if d.anyBoard() && d.has&hasCursor == hasCursor {
		a.finish()
	}
}

func (a *assembler) addBareCursor(p *part) {
	d := &a.draft
	if d.anyBoard() {
		if a.merge(p); d.records > 0 { // it did not fit, and has started a draft of its own
			d.fail(a.rec.line, errCursorFirst)
		}
		return
	}
	if a.mayBeTitle() && (p.err != nil || p.coordinates[roleRow]|p.coordinates[roleCol] > 3) {
		return // such as the board's size
	}
	// It stays in the draft, so that a board right after it is refused, and does not take
	// the cursor of the position after that.
	a.finish()
	p.fail(0, errCursorFirst)
	if a.merge(p); a.found && a.order != boardLast {
		a.finish()
	}
}

func (a *assembler) addRow(row gridRow) {
	d := &a.draft
	afterCursor := d.rows > 0 && d.order == boardFirst && d.has&hasCursor != 0
	if afterCursor || d.interrupted || d.title && d.rows > 0 && !row.digits {
		a.finish()
	}
	if a.join(hasBoard); a.gap {
		d.gapRow = d.rows
	}
	d.row[d.rows] = row
	d.rows++
	if d.rows == len(d.row) || d.gapRow > 0 && d.rows == d.gapRow+4 {
		// The last four rows are the next board, and the one before has no cursor.
		rows := [4]gridRow(d.row[d.rows-4:])
		d.rows -= 4
		a.finish()
		*d = draft{records: 4, line: rows[0].line, order: boardFirst}
		d.rows = copy(d.row[:], rows[:])
	}
	for _, row := range d.row[:min(d.rows, 4)] {
		if row.err != nil {
			d.fail(row.line, row.err)
		}
	}
	if d.rows == 4 && d.has&hasCursor == hasCursor {
		d.order = boardLast
		a.finish()
	}
}

// addJunk places a record that is no part of a position: as a title, as a slip in the
// draft, or as a bad position by itself.
func (a *assembler) addJunk(line int, err error) {
	d, numbers := &a.draft, countNumbers(a.rec.text)
	if a.mayBeTitle() {
		return
	}
	if d.title {
		a.finish()
	}
	switch {
	case d.rows > 0 && (d.rows < 4 || numbers >= 4), !d.anyBoard() && numbers >= 3 && numbers < manyNumbers && !a.oneLiners:
		a.addRow(gridRow{line: line, err: err})
	case d.records == 0 && a.order == boardLast && bytes.IndexByte(a.rec.text, '=') >= 0:
		a.join(0) // a mistyped first variable
		d.fail(line, err)
	case d.records > 0:
		d.fail(line, err)
		d.interrupted = d.boardIsFull()
	default:
		if a.emit(result{line: line, err: err}); numbers > 0 {
			a.debris = 4
		}
	}
}

// reportEarly gives a draft's error before its end, as the writer may be waiting.
func (a *assembler) reportEarly() {
	if d := &a.draft; d.err != nil && !d.reported && !d.title {
		d.reported = true
		a.emit(result{line: d.errLine, err: d.err})
	}
}

// finish ends the draft, complete or not.
func (a *assembler) finish() {
	d := &a.draft
	if d.records == 0 {
		return
	}
	short := d.has&hasBoard == 0 && d.rows < 4 && d.has&hasCursor == hasCursor
	if d.rows > 0 {
		if d.rows != 4 {
			d.fail(d.line, wrongRows(d.rows))
		}
		for i := range d.grid {
			d.grid[i] = d.row[i].cells
		}
		d.has |= hasBoard
	}
	switch {
	case d.title:
	case short && a.debris == d.rows+1:
		a.debris = 0
	default:
		if a.reportEarly(); d.err == nil {
			p, err := d.position()
			a.emit(result{p, d.line, err})
		}
		if short {
			a.debris = 4 - d.rows
		}
		if complete := d.has&hasBoard != 0 && d.has&hasCursor == hasCursor; complete || a.order == anyOrder {
			a.order = d.order
		}
		a.oneLiners = a.oneLiners && d.records == 1
	}
	*d = draft{}
}
