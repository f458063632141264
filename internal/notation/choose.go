package notation

import (
	"cmp"
	"strings"
)

// A chooser reads the lines above the first record, to settle the format.
type chooser struct {
	program
	wanted Format
	title  *Error // why a line that was passed over is refused, should boards follow it
	legend bool   // a comment has named the columns in the usual order, as "# board r c" does
}

// read reads the input to its end.
func (r *reader) read(wanted Format) {
	c := &chooser{program: program{reader: r}, wanted: wanted}
	settled := false
	for !settled && r.begin() {
		settled = !r.skipDecoration() && c.readFromHere()
	}
	if !settled {
		r.refusal = cmp.Or(r.refusal, c.title)
	}
	if r.refusal != nil && r.sent == r.refusedAt { // no row has come to report it
		r.give(r.newRecord(r.refusal.Line), r.refusal)
	}
}

// readFromHere reads all the input if this line settles its format, and reports whether it has.
// Otherwise it passes over the line.
func (c *chooser) readFromHere() bool {
	first := c.wanted == Auto && c.title == nil
	if c.wanted == JSON || first && c.startsJSON() {
		c.readJSON()
		return true
	}
	line, t := c.restOfLine(), c.tryHeader()
	isHeader := t.err == nil && c.wanted != Text
	switch {
	case isHeader && t.Comment && t.isPlain() && !t.namesCells() && c.wanted == Auto: // it may stand above a grid
		c.place, c.legend = t.after, true
		return false
	case isHeader:
		if c.legend && !t.inOrder() {
			c.guess(line)
		}
		c.place = t.after
		if t.has&cursor == 0 && c.fullHeaderFollows() { // "Input" above "board,r,c" is a title
			return false
		}
		c.readTable(t)
	case c.skipComment():
		if comment := c.text[:c.offset]; c.wanted != Text && !isLegend(comment) {
			c.guess(comment)
		}
		return false
	case (first || c.wanted == Text) && t.has&board == 0 && (startsWithValues(line) || startsWithName(line)):
		c.readTyped()
	default:
		return c.readUnlessTitle(t, line)
	}
	return true
}

// fullHeaderFollows moves past decoration, and reports whether a header with names for the cursor comes next.
func (c *chooser) fullHeaderFollows() bool {
	for c.begin() {
		if !c.skipDecoration() {
			next := c.tryHeader()
			return next.err == nil && next.has&cursor != 0
		}
	}
	return false
}

// readUnlessTitle is readFromHere for a line that starts no position and is no header.
// It is a title, unless it has a call or a board. Boards under a title are refused.
func (c *chooser) readUnlessTitle(t *table, line string) bool {
	found := c.find()
	refuse := func(cause error) { c.title = &Error{Line: c.start.line, Err: cause} }
	nearlyHeader := t.err != nil && t.has&position != 0 && !strings.ContainsAny(line, "(=") // "board,x,y"
	switch {
	case (found.kind == word || found.kind == division) && c.wanted != Table:
		c.place, c.refusal = c.start, nil // the order of a call's arguments is the problem's, whatever a comment says
		c.readCalls()
		return true
	case nearlyHeader && (found.kind == lineEnd || t.namesCells()):
		refuse(errorAbout(line, "%q is no header: %v", t.err))
	case c.title != nil:
	case found.kind == end:
		refuse(c.cutShort())
	case c.wanted == Table:
		refuse(errorAbout(line, "%q is no header, and a table needs one above its rows; name the columns board, r and c"))
	default:
		refuse(errorAbout(line, "%q is not a position, and its words may name the columns of one or change it; "+
			"name the columns board, r and c, put # before a title, or in a program write the board in its call of solution"))
	}
	// In the row "Bug #12,BOARD,1,0", no comment hides the board.
	if found.kind == lineEnd && (!holdsBoard(line) || strings.Contains(line, "solution")) {
		return false
	}
	c.place, c.refusal = c.start, cmp.Or(c.refusal, c.title)
	c.readTable(noHeader())
	return true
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
