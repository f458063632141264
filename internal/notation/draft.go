package notation

import (
	"errors"
	"fmt"
	"slices"

	"example.com/cardmatch/internal/english"
)

var (
	errCursorFirst = errors.New("two numbers with no board before them; a cursor follows its board, unless it is named r and c")
	errLateFaceUp  = errors.New("face_up comes after its position has ended; put it before the cursor, or on the same line")
	errSerials     = errors.New("the variables are numbered for different positions; put each cursor next to its board")
)

// order is where a board stands among the lines of its position.
type order uint8

const (
	anyOrder order = iota
	boardFirst
	boardLast
)

// A draft is a position that is spread over lines, as variables or as a grid, and has not
// ended yet. A bad one is reported at once, as its writer may be waiting, but still takes in
// its other lines, so that the next position cannot take them for its own.
type draft struct {
	fields
	start    int // its first line, or 0 if there is no draft
	offset   int64
	order    order
	rows     int    // of a grid
	name     string // of its board's variable
	serial   int    // of its variables, plus one
	apart    bool   // a gap comes before it, and none inside it
	title    bool   // it is one line, which is a title if nothing joins it
	stray    bool   // it is one bad line, which may be the first row of a grid
	reported bool
	doubt    fields // a line of code inside it, after which only a call can complete it
}

func (d *draft) awaitsRow() bool { return 0 < d.rows && d.rows < 4 }

// takes reports whether a line with some fields can belong to the draft. When one position
// lacks its board or its cursor, the other half would pair up with the next position's. The
// order of the position before gives that away.
func (r *Reader) takes(has roleSet) bool {
	d := &r.draft
	apart := d.apart && !r.gap
	switch {
	case d.has&has != 0 || d.stray:
		return false
	case has&hasBoard != 0:
		return apart || r.order != boardFirst
	case has&hasCursor != 0 && d.has&hasBoard != 0:
		straddles := r.gap && d.order == anyOrder && d.has&hasCursor != 0
		return !straddles && (apart || r.order != boardLast)
	}
	return true
}

// addToDraft adds a line's fields to the draft, or to a new one if they cannot belong.
func (r *Reader) addToDraft(f *fields, line int) {
	r.join(f, line)
	r.settle()
}

func (r *Reader) join(f *fields, line int) {
	d := &r.draft
	if !r.takes(f.has) {
		r.endDraft()
	}
	d.title, d.apart = d.start == 0 && r.mayBeTitle(), d.apart && !r.gap
	switch {
	case d.start == 0 && f.has&hasBoard != 0:
		d.order = boardFirst
	case d.has&hasCursor == hasCursor && f.has&hasBoard != 0:
		d.order = boardLast
	}
	if d.start == 0 {
		d.start, d.offset, d.apart = line, r.in.skipped, r.gap
	}
	d.add(f, f.has)
	d.fail(f.line, f.err)
	if r.in.skipped-d.offset > maxText {
		d.fail(d.start, errTooLong)
	}
}

// settle ends the draft if it is complete, and reports it if it is bad.
func (r *Reader) settle() {
	d := &r.draft
	complete := d.has&hasBoard != 0 && d.has&hasCursor == hasCursor && (!d.awaitsRow() || d.order == boardFirst)
	switch {
	case complete && d.doubt.err == nil && len(r.unused) == 0:
		r.endDraft()
	case d.err != nil && !d.title:
		r.report()
	}
}

// addVariables is addToDraft for fields that came from named values.
func (r *Reader) addVariables(f *fields, items []*value) {
	d := &r.draft
	i := slices.IndexFunc(items, holdsBoard)
	if i >= 0 && (f.has&hasCursor == hasCursor || items[i].name != d.name && d.has&hasBoard != 0) {
		r.setAside(items[i].name)
	}
	r.join(f, items[0].line)
	for _, v := range items {
		if v.inside {
			d.name = v.name
		}
		if n := serial(v.name) + 1; n != 0 && (v.role.isField() || v.inside) {
			if d.serial != 0 && d.serial != n {
				d.fail(v.line, errSerials)
			}
			d.serial = n
		}
	}
	r.settle()
}

// bareNumbers returns the values of a line of a few numbers: a grid row, a cursor, or half of
// one. It returns nil for any other line.
func bareNumbers(items []*value) []*value {
	if v := items[0].bare(); len(items) == 1 && !isNamed(items[0]) && len(v.items) > 0 && !v.changed {
		items = v.items
	}
	n := unnamed(items)
	other := func(v *value) bool { return !isNumber(v) || v.changed }
	if slices.ContainsFunc(items[:n], other) || startsBareBoard(items) || n < len(items) && (n != 2 || items[n].role != roleFaceUp) {
		return nil
	}
	return items
}

func (r *Reader) readNumbers(items []*value) {
	var f fields
	d, n, first := &r.draft, unnamed(items), items[0].bare()
	afterBoard := d.has&hasBoard != 0 && !d.awaitsRow()
	r.inCode = false
	switch {
	case n == 4 || n == 1 && first.isDigits(4):
		if d.title && d.rows > 0 && n == 4 { // that was a year
			r.endDraft()
		}
		cells := f.row(items, first.line)
		r.addRow(cells, first.line, f.err)
		return
	case n == 2:
		f.read(f.setPair(roleCursor, items))
	case n == 1 && d.rows == 4 && first.isDigits(2):
		f.has, f.coordinates[roleRow], f.coordinates[roleCol] = hasCursor, int(first.text[0]-'0'), int(first.text[1]-'0')
	case n == 1 && afterBoard && d.has&hasCursor == 0:
		f.set(roleRow, first)
	case n == 1 && afterBoard:
		f.set(roleCol, first)
	default:
		r.addJunk(first.line, fmt.Errorf("found %s; a position has 18, a row of its board has 4, and its cursor has 2", english.Count(n, "number")))
		return
	}
	if d.has&hasBoard == 0 || !r.takes(f.has) {
		if r.mayBeTitle() && (f.err != nil || f.coordinates[roleRow]|f.coordinates[roleCol] > 3) {
			return // such as the board's size
		}
		r.endDraft()
		f.fail(first.line, errCursorFirst)
		// Where cursors come first it stays, so that its board does not take the next one.
		if r.found && r.order != boardLast {
			r.emit(&f, first.line)
			return
		}
	}
	r.addToDraft(&f, first.line)
}

func (r *Reader) addRow(cells [4]int, line int, err error) {
	d := &r.draft
	if d.rows == 4 && d.has&hasCursor == 0 && !r.gap {
		d.fail(d.start, errors.New("the board has 5 rows or more, or no cursor; put its row and column after four rows"))
	}
	if !d.awaitsRow() || d.order == boardFirst && d.has&hasCursor != 0 {
		r.join(&fields{has: hasBoard}, line)
	}
	d.title, d.stray = d.title && d.rows == 0, false
	d.grid[d.rows] = cells
	d.rows++
	d.fail(line, err)
	r.settle()
}

// addJunk places a line that is no part of a position: as a title, as a slip in the draft,
// or as a bad position by itself.
func (r *Reader) addJunk(line int, err error) {
	d := &r.draft
	switch {
	case r.mayBeTitle():
	case d.awaitsRow() && !d.stray && !d.title:
		r.addRow([4]int{}, line, err)
	case d.start != 0 && !d.reported && !d.title:
		d.fail(line, err)
		r.settle()
	case countDigits(r.record.text) > 0:
		r.endDraft()
		r.addRow([4]int{}, line, err)
		d.stray = true
	default:
		r.refuse(line, err)
	}
}

// report gives the draft's result, once.
func (r *Reader) report() {
	d := &r.draft
	if d.reported || d.title {
		return
	}
	d.reported = true
	if v := r.variables[variableName(d.name)]; v != nil {
		v.given = new(d.fields)
	}
	r.refuseUnused()
	r.emit(&d.fields, d.start)
}

// endDraft ends the draft, complete or not.
func (r *Reader) endDraft() {
	d := &r.draft
	if d.start == 0 {
		return
	}
	if d.awaitsRow() {
		d.fail(d.start, errRows(d.rows))
	}
	d.fail(d.doubt.line, d.doubt.err)
	r.report()
	if !d.title && !d.stray && (d.has&hasBoard != 0 && d.has&hasCursor == hasCursor || r.order == anyOrder) {
		r.order = d.order
	}
	*d = draft{}
}
