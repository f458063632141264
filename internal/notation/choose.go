package notation

import (
	"cmp"
	"errors"
	"strings"
)

var errNoHeader = errors.New("a table needs a header above its rows; name the columns board, r and c")

// A chooser reads the lines above the first record, to settle the format.
type chooser struct {
	program
	format    Format
	comment   *table // one that names columns, and is the header if rows come next
	title     *table // the refusal of a line that was passed over, should boards come next
	titleText string
}

// read reads the input to its end.
func (r *reader) read(format Format) {
	c := &chooser{program: program{reader: r}, format: format}
	for r.begin() {
		if c.readFromHere() {
			return
		}
	}
	if c.title != nil {
		r.refuse(c.title.line, errorAbout(c.titleText, "%q is not a position, and none follows; one looks like %s", example))
	}
}

// readFromHere reads all the input if this line settles its format, and reports whether it has.
// Otherwise it passes over the line.
func (c *chooser) readFromHere() bool {
	line, first := c.restOfLine(), c.format == Auto && c.title == nil
	if c.format == JSON || first && c.startsJSON() {
		c.readJSON()
		return true
	}
	if c.skipDecoration() {
		return false
	}
	isComment, t := c.peek().kind == lineEnd, refusedTable(c.line, errNoHeader)
	if c.format != Text {
		t = c.tryHeader()
	}
	named, unnamed := startsPosition(line)
	unnamed = unnamed && !t.namesCells()
	switch {
	case isComment && !c.isHeader(t):
		c.skipComment(line, t)
		return false
	case t.err == nil:
		c.readTable(t)
	case c.comment != nil && unnamed && !named:
		c.readTable(c.comment)
	case (named || unnamed) && (first || c.format == Text):
		c.readTyped()
	default:
		return c.readUnlessTitle(line, t)
	}
	return true
}

// isHeader reports whether a comment that reads as t is the header, whatever follows it. One
// that gives the usual order may be prose, or a legend for typed text.
func (c *chooser) isHeader(t *table) bool {
	mayBeRemark := t.plain || t.delimiter == ' ' && t.inOrder()
	return t.err == nil && (c.format == Table || !mayBeRemark)
}

// skipComment passes over a comment that reads as t, and keeps it if it names columns.
func (c *chooser) skipComment(line string, t *table) {
	switch {
	case c.format == Text || t.plain:
		c.comment = nil
	case t.err == nil:
		c.comment = t
	case coordinatesIn(line) != 0 || t.has&board != 0 && t.delimiter != ' ' && t.named > 2:
		c.comment = refusedTable(t.line, errorAbout(line, "%q names columns, and so is the header, but %v; if it is a remark, reword it", t.err))
	default:
		c.comment = nil
	}
	c.place = c.start
	c.next()
}

// readUnlessTitle is readFromHere for a line that starts no position, and is no header for the
// reason that t gives. It is a title, unless it has a call or a board.
func (c *chooser) readUnlessTitle(line string, t *table) bool {
	found := c.find()
	for found.kind == word && c.format == Table {
		found = c.find()
	}
	switch nearlyHeader := t.has&position != 0 && !strings.ContainsAny(line, "(="); {
	case found.kind == word:
		c.place = c.start
		c.readCalls()
		return true
	case found.kind == end && c.title == nil:
		c.title = refusedTable(t.line, c.cutShort())
	case found.kind != lineEnd && !t.namesCells():
	case nearlyHeader:
		c.title, c.titleText = refusedTable(t.line, errorAbout(line, "%q stands above a board, but is no header: %v", t.err)), line
	case c.title == nil:
		c.title, c.titleText = refusedTable(t.line, errorAbout(line, "%q stands above a board, and may name its columns or change it; "+
			"name the columns board, r and c, put # before a title, or in a program write the board in its call of solution")), line
	}
	if c.comment = nil; found.kind == lineEnd {
		return false
	}
	c.place = c.start
	c.readTable(cmp.Or(c.title, refusedTable(t.line, errNoHeader)))
	return true
}

func (s *source) startsJSON() bool {
	defer s.goBack(s.place)
	t := s.next()
	return s.startsObject(t) || s.startsList(t)
}

// startsPosition reports whether a line starts with a part of a position, with its name or without.
func startsPosition(line string) (named, unnamed bool) {
	const mostOfABoard = 12
	numbers, strangers, name, naming := 0, 0, "", true
	s := sourceOf(strings.ReplaceAll(line, `"`, " "))
	for t := s.next(); t.kind > lineEnd; t = s.next() {
		switch t.kind {
		case binder: // "Input: board =" has two
			if naming && name != "" {
				named, name = columnOf(name).role&anyPart != 0 && s.peek().kind != word, ""
			}
		case word:
			if isSolution(t) || t.text == judgeInput {
				return named, false
			}
			name, strangers = name[:min(len(name), 20)]+t.text, strangers+1
		case separator, number, closed:
			naming, numbers = false, numbers+t.extend(0)
		}
		if isDate := t.kind == number && strings.Contains(t.text, "-"); isDate || t.kind == symbol {
			strangers++
		}
	}
	onlyValues := strangers == 0 && (numbers > 1 || strings.ContainsAny(line, "[({"))
	return named, onlyValues || numbers >= mostOfABoard
}
