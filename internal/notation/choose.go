package notation

import "strings"

// A chooser reads the lines above the first record, to settle the format.
type chooser struct {
	program
	wanted Format
	titled bool // a line that is no comment has been passed over
}

// read reads the input to its end.
func (r *reader) read(wanted Format) {
	c := &chooser{program: program{reader: r}, wanted: wanted}
	for settled := false; !settled && r.begin(); {
		settled = !r.skipDecoration() && c.readFromHere()
	}
	if r.refusal != nil && r.sent == r.refusedAt { // no record has come to report it
		r.give(r.newRecord(r.refusal.Line), r.refusal)
	}
}

// readFromHere reads all the input if this line settles its format, and reports whether it has.
// Otherwise it passes over the line.
func (c *chooser) readFromHere() bool {
	first := c.wanted == Auto && !c.titled
	if c.wanted == JSON || first && c.startsJSON() {
		c.readJSON()
		return true
	}
	line, t := c.restOfLine(), c.tryHeader()
	mayBeLegend := t.Comment && t.isPlain() && !t.namesCells() && c.wanted != Table // "# board r c" may stand above a grid
	switch {
	case t.err == nil && c.wanted != Text && !mayBeLegend:
		if c.titled || !t.Comment { // what stands above it was a title
			c.refusal = nil
		}
		c.place = t.after
		c.readTable(t)
	case c.skipComment():
		if text := c.text[:c.offset]; !isLegend(text) {
			c.guess(text)
		}
		return false
	case (first || c.wanted == Text) && (!t.namesCells() && startsWithValues(line) || startsWithName(line)):
		if c.wanted == Text {
			c.refusal = nil
		}
		c.readTyped()
	default:
		return c.readUnlessTitle(t, line)
	}
	return true
}

// readUnlessTitle is readFromHere for a line that starts no position and is no header.
// It is a title, unless it has a call or a board. Boards under a title are refused.
func (c *chooser) readUnlessTitle(t *table, line string) bool {
	found := c.find()
	nearlyHeader := t.err != nil && t.has&position != 0 && !strings.ContainsAny(line, "(=")
	switch {
	case (found.kind == word || found.kind == division) && c.wanted != Table:
		c.place, c.refusal = c.start, nil
		c.readCalls()
		return true
	case nearlyHeader && (found.kind == lineEnd || t.namesCells()):
		c.refuseBelow(errorAbout(line, "%q is no header: %v", t.err))
	case c.refusal != nil:
	case found.kind == end:
		c.refuseBelow(c.cutShort())
	case c.wanted == Table:
		c.refuseBelow(errorAbout(line, "%q is no header, and a table needs one above its rows; name the columns board, r and c"))
	default:
		c.refuseBelow(errorAbout(line, "%q is not a position, and its words may name the columns of one or change it; "+
			"name the columns board, r and c, put # before a title, or in a program write the board in its call of solution"))
	}
	if found.kind == lineEnd {
		c.titled = true
		return false
	}
	c.goBack(c.start)
	c.readTable(c.noHeader())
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
