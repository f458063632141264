package notation

import (
	"cmp"
	"strings"
)

// A chooser reads the lines above the first record, to settle the format.
type chooser struct {
	program
	wanted Format
	title  error // why a line that was passed over is refused, should boards follow it
	legend bool  // a comment has named the columns in the usual order, as "# board r c" does
}

// read reads the input to its end.
func (r *reader) read(wanted Format) {
	c := &chooser{program: program{reader: r}, wanted: wanted}
	for r.begin() {
		c.choose()
	}
	if r.sent == r.refusedAt && cmp.Or(r.refusal, c.title) != nil { // no row has come to report it
		r.send(r.newRecord(r.line), cmp.Or(r.refusal, c.title))
	}
}

// choose reads all the input if this line settles its format. Otherwise it passes over the line.
func (c *chooser) choose() {
	line, first := c.restOfLine(), c.wanted == Auto && c.title == nil
	if isDecoration(line) {
		c.skip(line)
		return
	}
	if c.wanted == JSON || first && c.startsJSON() {
		c.readJSON()
		return
	}
	h := c.tryHeader()
	isHeader, isComment := h.err == nil && c.wanted != Text, c.peek().kind == lineEnd
	switch {
	case isHeader && h.comment && h.isPlain() && !h.namesCells() && c.wanted == Auto: // it may stand above a grid
		c.skip(line)
		c.legend = true
	case isHeader:
		if c.legend && !h.inOrder() {
			c.guess(line)
		}
		c.skip(h.Text + h.LineEnd)
		if h.has&cursor != 0 || !c.fullHeaderFollows() { // "Input" above "board,r,c" is a title
			c.title = nil
			c.readTable(h)
		}
	case isComment && c.wanted == Text:
		c.next()
	case isComment:
		c.takeComment()
	case (first || c.wanted == Text) && h.has&board == 0 && (startsWithValues(line) || startsWithName(line)):
		c.readTyped()
	default:
		c.takeTitle(h, line)
	}
}

// fullHeaderFollows moves past decoration, and reports whether a header with names for the cursor comes next.
func (c *chooser) fullHeaderFollows() bool {
	for c.begin() && isDecoration(c.restOfLine()) {
		c.skipLine()
	}
	next := c.tryHeader()
	return next.err == nil && next.has&cursor != 0
}

// takeTitle is choose for a line that starts no position and is no header.
// It is a title, unless it has a call or a board. Boards under a title are refused.
func (c *chooser) takeTitle(h *Header, line string) {
	found := c.find()
	nearlyHeader := h.err != nil && h.has&position != 0 && !strings.ContainsAny(line, "(=") // "board,x,y"
	switch {
	case (found.kind == word || found.kind == division) && c.wanted != Table:
		c.place, c.refusal, c.title = c.start, nil, nil // the order of a call's arguments is the problem's, whatever a comment says
		c.readCalls()
		return
	case nearlyHeader && (found.kind == lineEnd || h.namesCells()):
		c.title = c.errorHere(errorAbout(line, "%q is no header: %v", h.err))
	case c.title != nil:
	case found.kind == end:
		c.title = c.errorHere(c.cutShort())
	case c.wanted == Table:
		c.title = c.errorHere(errorAbout(line, "%q is no header, and a table needs one above its rows; name the columns board, r and c"))
	default:
		c.title = c.errorHere(errorAbout(line, "%q is not a position, and its words may name the columns of one or change it; "+
			"name the columns board, r and c, put # before a title, or in a program write the board in its call of solution"))
	}
	// In the row "Bug #12,BOARD,1,0", no comment hides the board.
	if found.kind != lineEnd || holdsBoard(line) && !strings.Contains(line, "solution") {
		c.place = c.start
		c.refuseRows(cmp.Or(c.refusal, c.title))
	}
}

// refuseRows gives one error for each row to the end of the input, as they have no header.
func (r *reader) refuseRows(cause error) {
	for r.begin() {
		record, line := r.newRecord(r.line), r.restOfLine()
		r.split(nil, dialect{delimiter: ',', quotes: true})
		record.Text = withoutLineEnd(r.taken())
		if holdsBoard(line) || !isDecoration(line) && sourceOf(line).next().kind != lineEnd {
			r.give(record, cause)
		}
		if r.offset > maxRecord {
			r.skipLine()
		}
	}
}

// startsWithName reports whether a line starts by naming a part of a position, as "r = 1" and
// "Input: board =" do, but not the title "Board: set 2".
func startsWithName(line string) bool {
	values, _ := sourceOf(line).values(nil, '\n')
	if !isName(values, 0) || !namesPart(values[0].text) {
		return false
	}
	return len(values) == 2 || values[2].kind != word || isName(values, 2)
}

const mostOfABoard = 12 // numbers

// startsWithValues reports whether a line is just numbers and brackets, or starts with those
// and has most of a board. A date or a numbered title is neither.
func startsWithValues(line string) bool {
	numbers, onlyValues := 0, true
	s := sourceOf(strings.ReplaceAll(line, `"`, " "))
	for t := s.next(); t.kind > lineEnd; t = s.next() {
		if t.kind == word && numbers == 0 && s.peek().kind != binder || isSolution(t) {
			return false
		}
		numbers += t.extend(0)
		onlyValues = onlyValues && t.kind != word && t.kind != symbol && t.kind != binder
	}
	return numbers >= mostOfABoard || onlyValues && (numbers > 1 || strings.ContainsAny(line, "[({"))
}
