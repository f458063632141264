package notation

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"example.com/cardmatch/internal/engine/board"
)

const (
	maxText  = 64 << 10 // of one position, in bytes
	maxDepth = 32
)

var (
	errTooLong     = errors.New("more than 64 KiB of text for one position")
	errOpenComment = errors.New(`a "/*" comment is never closed`)
	errOpenList    = errors.New(`the list of positions is never closed with "]"; the input may be cut short`)
)

// A record is a piece of text that can be parsed alone. It has no comments.
type record struct {
	text    []byte // valid until the next record is cut
	line    int
	size    int  // in the input, comments and all
	element bool // it is in a list of positions, and so has to be a whole one
	err     error
}

// A cutter cuts the input into records. It follows only brackets, quotes and comments.
// Where it learns late that a record has ended, it puts the rest back.
type cutter struct {
	in           input
	line, column int
	listLine     int  // where the open list of positions starts, or 0
	table        bool // under a header, quotes and "#" follow the customs of CSV
	text         []byte
	open         []byte // the brackets that are open
	progress
}

// progress is what is known of the record being cut.
type progress struct {
	firstLine int
	indent    int // the column of first
	size      int
	overlong  bool // it has been refused, and is only followed to its end

	quote, comment byte // which one is open, or 0
	escaped        bool
	before         byte // the previous character
	first          byte // the first character that is not a space
	object         bool // it starts like {"key":
	listAt         int  // the offset in text past a "[" that may prove to be a list of positions, or 0
	opened, closed bool // whether any list has
	mark                // now
	lineStart      mark // at the end of the previous line
}

// A mark is a place in the record.
type mark struct {
	offset  int
	numbers int
	depth   int
	last    byte // the last character that is not a space
	quoted  bool
}

func (c *cutter) atLineStart() bool { return c.column == 0 && c.listLine == 0 && !c.overlong }

// skipLine passes over a buffered line of n bytes.
func (c *cutter) skipLine(n int) {
	c.in.pos += n
	c.line++
}

func (c *cutter) next(table bool) (record, error) {
	c.table = table
	if !c.overlong {
		c.begin()
	}
	for {
		element := c.listLine != 0
		ch, size := c.in.char()
		if size == 0 {
			return c.end()
		}
		c.size += size
		switch ended := c.step(ch); {
		case c.size > maxText && ch != '\n' && !c.overlong:
			c.overlong = !ended
			return record{line: c.firstLine, element: element, err: errTooLong}, nil
		case ended && c.overlong:
			c.begin()
		case ended:
			return record{text: c.text, line: c.firstLine, size: c.size, element: element && c.first != 0}, nil
		}
	}
}

func (c *cutter) begin() {
	c.text, c.open, c.progress = c.text[:0], c.open[:0], progress{firstLine: c.line}
}

// end returns what is left open at the end of the input, and after that its error.
func (c *cutter) end() (record, error) {
	rec := record{text: c.text, line: c.firstLine, element: c.listLine != 0}
	switch {
	case !errors.Is(c.in.err, io.EOF):
		return rec, c.in.err
	case c.overlong:
		return rec, io.EOF
	case c.comment != 0:
		rec.err = errOpenComment
	case c.first != 0: // the parser will say which bracket is open
	case rec.element:
		rec.line, rec.err = c.line-1, errOpenList
	default:
		return rec, io.EOF
	}
	c.listLine = 0
	return rec, nil
}

// step takes one character, and reports whether the record has ended.
func (c *cutter) step(ch rune) bool {
	if ch == '\n' {
		return c.endLine()
	}
	if ch == '\ufeff' { // a file starts here, and the one before may lack its last line end
		return len(c.open) == 0 && (c.first != 0 || c.comment == '#')
	}
	c.column++
	b := byte(min(ch, utf8.RuneSelf))
	if c.quote == 0 && (c.comment != 0 || b == '#' || b == '/') && c.inComment(b) {
		return false
	}
	if c.quote == 0 && b == '{' && c.object && len(c.open) <= 1 && (oneOf(c.last, ",}") || isDigit(c.last)) {
		c.in.unread([]byte{b}) // an object that is no key's value is the next position
		c.column--
		return true
	}
	if c.listLine != 0 && c.quote == 0 && len(c.open) == 0 && (b == ',' || b == ']') {
		if b == ']' {
			c.listLine = 0
		}
		return true
	}
	c.keep(ch)
	ended := !isSpace(b) && c.follow(b)
	c.before, c.escaped = b, b == '\\' && !c.escaped && !c.table
	if c.listAt != 0 && !c.overlong && c.provesList(b) {
		c.listLine = c.firstLine + bytes.Count(c.text[:c.listAt], []byte("\n"))
		c.line, c.column = c.listLine, c.listAt
		c.in.unread(c.text[c.listAt:])
		c.begin()
	}
	return ended
}

func (c *cutter) keep(ch rune) {
	if !c.overlong || len(c.text) < maxText {
		c.text = utf8.AppendRune(c.text, ch)
	}
}

// inComment reports whether b opens a comment or lies in one.
func (c *cutter) inComment(b byte) bool {
	next := c.in.peek(0)
	switch {
	case c.comment == '*' && b == '*' && next == '/':
		c.in.pos++
		c.comment, c.before = 0, ' '
		c.keep(' ')
	case c.comment != 0:
	case b == '/' && next == '*':
		c.in.pos++
		c.comment = '*'
	case b == '/' && next == '/' && c.before != ':', b == '#' && !c.hashIsText(next):
		c.comment = '#'
	default:
		return false
	}
	return true
}

// hashIsText knows a spreadsheet's failed formula, a column named "#" and a field such as
// "#12". To take one for a comment would drop a row without a word.
func (c *cutter) hashIsText(next byte) bool {
	for _, failure := range [...]string{"DIV/0!", "N/A", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"} {
		if c.in.hasPrefix(failure) {
			return true
		}
	}
	switch {
	case c.last == '|':
		return next == '|' || next == ' ' && c.in.peek(1) == '|'
	case c.first == 0:
		return (next == ',' || next == ';') && isLetter(c.in.peek(1))
	}
	return c.table && oneOf(c.before, ",;\t") && isWord(next)
}

// follow notes a character that is not a space, and reports whether it ends an element.
func (c *cutter) follow(b byte) (ended bool) {
	if c.first == 0 {
		c.first, c.indent = b, c.column-1
	}
	switch {
	case startsNumber(c.before, b):
		c.numbers++
	case c.quote != 0:
		if b == c.quote && !c.escaped {
			c.quote = 0
			c.closed = c.closed || len(c.open) == 1
		}
	case opensQuote(c.before, b) && (!c.table || b == '"' && !isWord(c.last) || c.before == '\t'):
		c.quote = b
	case isOpener(b):
		if b == '[' && !c.opened && c.listLine == 0 && (c.last == 0 || c.last == '=') {
			c.listAt = len(c.text)
		}
		if c.opened = true; len(c.open) < maxDepth {
			c.open = append(c.open, closerOf(b))
		}
	case isCloser(b):
		// Closing whatever is open inside it keeps one lost bracket from spreading.
		if i := bytes.LastIndexByte(c.open, b); i >= 0 {
			c.open, c.closed = c.open[:i], true
			if i == 0 {
				c.listAt = 0
				ended = c.listLine != 0 && isOpener(c.first) && (b != ']' || !c.typeFollows())
			}
		}
	case b == ':' && c.first == '{' && len(c.open) == 1:
		c.object = true
	case b == ':' && c.first == '"' && len(c.open) == 0 && c.listLine != 0:
		c.open = append(c.open, '}') // an object that lost its "{" is still one element
	}
	c.last = b
	return ended
}

// typeFollows tells the "]" in [4][4]int from the end of an element.
func (c *cutter) typeFollows() bool { return c.in.peek(0) == '[' || isLetter(c.in.peek(0)) }

// provesList reports whether b shows that the outermost "[" holds positions: its element
// is an object, or is deeper or longer than a board.
func (c *cutter) provesList(b byte) bool {
	if c.numbers < 4 {
		return len(c.open) == 4 && (c.numbers == 0 || c.lineStart.depth < 2) || b == ':' && string(c.open) == "]}"
	}
	return c.numbers > board.Cells && !c.closed && (len(c.open) == 2 || len(c.open) == 1 && c.quote != 0)
}

func (c *cutter) endLine() (ended bool) {
	c.line++
	c.column, c.before, c.escaped = 0, '\n', false
	if c.comment == '#' {
		c.comment = 0
	}
	if !c.table {
		c.quote = 0
	}
	if len(c.open) == 0 && c.quote == 0 && c.comment == 0 || c.lostBracket() {
		return true
	}
	c.keep('\n')
	// An overlong line is not kept to its end, and so cannot be put back.
	if line := c.text[c.lineStart.offset:]; c.comment == 0 && bytes.HasSuffix(line, []byte("\n")) && c.startsAfresh(line) {
		c.in.unread(line)
		c.line--
		c.text = c.text[:c.lineStart.offset]
		if c.listLine == c.firstLine {
			c.listLine = 0 // it was one broken line, more likely than a list
		}
		return true
	}
	if c.overlong {
		c.text, c.listAt = c.text[:0], 0
	}
	c.offset, c.depth, c.quoted = len(c.text), len(c.open), c.quote != 0
	c.lineStart = c.mark
	return false
}

// lostBracket knows a line with a board and a cursor, but with the board left open. No
// further line can mend that, and its writer may be waiting.
func (c *cutter) lostBracket() bool {
	if c.lineStart.last != 0 || c.numbers < board.Cells+2 || !isDigit(c.last) || c.comment != 0 {
		return false
	}
	rest, ok := bytes.CutPrefix(bytes.TrimSpace(c.text), []byte("[["))
	return ok && len(rest) > 0 && isDigit(rest[0])
}

// startsAfresh reports whether a line starts another position, although the record above
// it is still open. Without this, one lost bracket would swallow the rest of the input.
func (c *cutter) startsAfresh(line []byte) bool {
	above := c.lineStart
	text := bytes.TrimSpace(line)
	switch {
	case above.last == 0, len(text) == 0, above.quoted && c.quote == 0:
		return false
	case len(line)-len(bytes.TrimLeft(line, " \t")) > c.indent:
		return false
	case isCloser(text[0]), text[0] == ',', c.object && (text[0] == '"' || text[0] == '\''):
		return false
	case text[0] == '{' && c.object && above.last != ':':
		return len(text) == 1 || bytes.IndexByte(text, ':') > 0
	}
	inBoard := above.numbers >= 4 || above.numbers > 0 && above.depth >= 2
	if !inBoard && !c.overlong && oneOf(above.last, "[{(,=:") {
		return false
	}
	afterBlank := bytes.HasSuffix(c.text[:above.offset], []byte("\n\n"))
	assigns := bytes.IndexByte(text, '=') > 0 && bytes.ContainsAny(c.open, "]}")
	return c.numbers-above.numbers >= board.Cells || opensBoard(text) || isWord(text[0]) && (afterBlank || assigns)
}

// opensBoard looks for two brackets and then a digit.
func opensBoard(text []byte) bool {
	brackets := 0
	for _, b := range text {
		switch {
		case b == '[' || b == '{':
			brackets++
		case isDigit(b) && brackets >= 2:
			return true
		case !isSpace(b):
			brackets = 0
		}
	}
	return false
}
