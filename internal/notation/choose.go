package notation

import "strings"

// A chooser reads the lines above the first record, to settle the format.
type chooser struct {
	program
	format  Format
	comment *table // the line above, if it is a comment that names columns
	title   *table // the refusal of a line that was passed over, should boards come next
}

// read reads the input to its end.
func (r *reader) read(format Format) {
	c := &chooser{program: program{reader: r}, format: format}
	for r.begin() {
		if !r.skipDecoration() && c.readFromHere() {
			return
		}
	}
	if c.title != nil {
		r.refuse(c.title.line, errorAbout(c.title.text, "%q is not a position, and none follows; one looks like %s", example))
	}
}

// readFromHere reads all the input if this line settles its format, and reports whether it has.
// Otherwise it passes over the line.
func (c *chooser) readFromHere() bool {
	first := c.format == Auto && c.title == nil
	if c.format == JSON || first && c.startsJSON() {
		c.readJSON()
		return true
	}
	t := c.tryHeader()
	isHeader, isRow := t.err == nil && c.format != Text, !t.namesCells() && startsWithValues(t.text)
	switch {
	case isHeader && !t.mayBeRemark():
		c.readTable(t)
	case t.isComment:
		c.skipComment(t)
		return false
	case isRow && c.comment != nil:
		c.readTable(c.comment)
	case (first || c.format == Text) && (isRow || startsWithName(t.text)):
		c.readTyped()
	default:
		return c.readUnlessTitle(t)
	}
	return true
}

// skipComment passes over a comment, and keeps it if it is the header of any rows that come next.
func (c *chooser) skipComment(t *table) {
	switch {
	case c.format == Text || !t.namesColumns() || t.plain && c.format == Auto:
		c.comment = nil
	case t.err == nil:
		c.comment = t
	default:
		c.comment = t.refused("%q names columns, and so is the header, but %v; if it is a remark, reword it", t.err)
	}
	c.next()
}

// readUnlessTitle is readFromHere for a line that starts no position and is no header.
// It is a title, unless it has a call or a board.
func (c *chooser) readUnlessTitle(t *table) bool {
	found := c.find()
	switch nearlyHeader := t.err != nil && t.has&position != 0 && !strings.ContainsAny(t.text, "(="); {
	case found.kind == word && c.format != Table:
		c.place = c.start
		c.readCalls()
		return true
	case found.kind == end && c.title == nil:
		t.err, c.title = c.cutShort(), t
	case nearlyHeader && (found.kind == lineEnd || t.namesCells()):
		c.title = t.refused("%q stands above a board, but is no header: %v", t.err)
	case c.title == nil && c.format == Table:
		c.title = t.refused("%q is no header, and a table needs one above its rows; name the columns board, r and c")
	case c.title == nil:
		c.title = t.refused("%q has words before a board, which may name its columns or change it; " +
			"name the columns board, r and c, put # before a title, or in a program write the board in its call of solution")
	}
	if c.comment = nil; found.kind == lineEnd {
		return false
	}
	c.place = c.start
	c.readTable(c.title)
	return true
}

// startsWithName reports whether a line starts by naming a part of a position, as "r = 1" and
// "Input: board =" do, but not the title "Board: set 2".
func startsWithName(line string) bool {
	values, _ := sourceOf(line).values('\n', 0)
	if !isName(values, 0) || columnOf(values[0].text).role&anyPart == 0 {
		return false
	}
	return len(values) == 2 || values[2].kind != word || isName(values, 2)
}

// startsWithValues reports whether a line is just numbers and brackets, or starts with those
// and has most of a board. A date or a numbered title is neither.
func startsWithValues(line string) bool {
	const mostOfABoard = 12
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
