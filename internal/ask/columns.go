package ask

import (
	"bytes"
	"strings"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/notation"
)

// columns is the frame for a table. Typed text and calls become the rows of typedHeader.
type columns struct {
	header    *notation.Header
	questions []*question
	games     bool
	names     []string // of the new columns
	errors    bool     // whether the last of them is for errors
	heading   []byte   // what has yet to be written above the first row

	cells   asCells  // the last row's dialect
	printer *Printer // for that dialect
}

var typedHeader = &notation.Header{
	Row:   notation.Row{Text: "board,r,c,face_up", End: len("board,r,c,face_up"), Fields: 4, Delimiter: ','},
	Names: []string{"board", "r", "c", "face_up"}, Quotes: true, LineEnd: "\n",
}

// newColumns returns the frame for the rows under a header, or under none. A table that
// came with a byte-order mark keeps it, as Excel takes one without it for a code page.
func newColumns(s Stream, header *notation.Header, marked bool) *columns {
	if header == nil {
		header = typedHeader
	}
	c := &columns{header: header, games: s.Printer.Games, errors: s.KeepGoing}
	for _, part := range s.Printer.parts {
		switch part.question {
		case losses: // a list of any length fits no columns
			continue
		case after:
			for key := range game.Enter + 1 {
				c.addName("after_" + strings.ReplaceAll(key.String(), "+", "_"))
			}
		default:
			c.addName(part.name)
		}
		c.questions = append(c.questions, part.question)
	}
	if c.errors {
		c.addName("error")
	}
	if marked && header != typedHeader {
		c.heading = []byte("\ufeff")
	}
	c.heading = c.appendRow(c.heading, header.Row, c.names)
	if header.Bars {
		c.heading = append(c.heading, "|"+strings.Repeat(" --- |", len(header.Names)+len(c.names))+header.LineEnd...)
	}
	return c
}

func (c *columns) addName(name string) { c.names = append(c.names, freeName(name, c.header.Names)) }

func (c *columns) open(dst []byte, r *notation.Record, p game.Position) ([]byte, *Printer) {
	dst, c.heading = append(dst, c.heading...), nil
	if c.header == typedHeader {
		c.setDelimiter(',')
		return appendTyped(dst, p), c.printer
	}
	return c.openRow(dst, r.Row), c.printer
}

func (c *columns) close(dst []byte, r *notation.Record) []byte {
	if c.errors {
		dst = c.cells.text(appendShort(dst, c.cells.separator), "")
	}
	if c.header == typedHeader {
		return append(dst, '\n')
	}
	return c.closeRow(dst, r.Row)
}

func (c *columns) refuse(dst []byte, r *notation.Record, bad *notation.Error) []byte {
	dst, c.heading = append(dst, c.heading...), nil
	row := r.Row
	// What is no row goes whole into the first column. So does one whose open quote would take in the next.
	if r.Header != c.header || c.header.Quotes && endsInQuotes(row) {
		c.setDelimiter(c.header.Delimiter)
		text := string(c.cells.text(nil, row.Text))
		row = notation.Row{Text: text, End: len(text), Fields: 1, Delimiter: c.header.Delimiter}
	}
	return c.appendRow(dst, row, append(make([]string, len(c.names)-1), bad.Error()))
}

// endsInQuotes reports whether a field opens a quote that nothing closes: `1,"Ann` but not `1,6" nail`.
func endsInQuotes(row notation.Row) bool {
	if strings.Count(row.Text, `"`)%2 == 0 {
		return false
	}
	before := row.Text[:strings.LastIndexByte(row.Text, '"')]
	return before == "" || strings.HasSuffix(before, string(row.Delimiter))
}

func (c *columns) appendRow(dst []byte, row notation.Row, cells []string) []byte {
	dst = c.openRow(dst, row)
	for i, cell := range cells {
		dst = c.cells.text(append(dst, c.separatorBefore(i)...), cell)
	}
	return c.closeRow(dst, row)
}

// openRow appends a row's own fields, and empty ones for any that it lacks.
func (c *columns) openRow(dst []byte, row notation.Row) []byte {
	c.setDelimiter(row.Delimiter)
	dst = append(dst, row.Text[:row.End]...)
	for range len(c.header.Names) - row.Fields {
		dst = c.cells.text(append(dst, c.cells.separator...), "")
	}
	if c.cells.drawn && !bytes.HasSuffix(dst, []byte(" ")) {
		dst = append(dst, ' ')
	}
	return dst
}

func (c *columns) closeRow(dst []byte, row notation.Row) []byte {
	rest := row.Text[row.End:]
	if c.cells.drawn && strings.HasPrefix(rest, "|") {
		dst = append(dst, ' ')
	}
	return appendShort(append(dst, rest...), c.header.LineEnd)
}

// separatorBefore returns what stands before the new column i. A drawn row has its space already.
func (c *columns) separatorBefore(i int) string {
	if i == 0 && c.cells.drawn {
		return "| "
	}
	return c.cells.separator
}

func (c *columns) setDelimiter(delimiter rune) {
	if c.printer != nil && delimiter == c.cells.delimiter {
		return
	}
	c.cells = asCells{delimiter: delimiter, separator: string(delimiter), drawn: !c.header.Quotes}
	if c.cells.drawn {
		c.cells.separator = " | "
	}
	c.printer = &Printer{Games: c.games, form: c.cells}
	for i, q := range c.questions {
		c.printer.add(c.separatorBefore(i), q)
	}
}

// appendTyped appends the fields of typedHeader.
func appendTyped(dst []byte, p game.Position) []byte {
	dst = asText{}.position(append(dst, '"'), p)
	dst = append(dst[:bytes.LastIndexByte(dst, ']')+1], '"')
	row, col := p.Cursor()
	dst = append(appendNumbers(append(dst, ','), []int{row, col}, ","), ',')
	if row, col, up := p.FaceUp(); up {
		dst = append(asJSON{}.numbers(append(dst, '"'), []int{row, col}), '"')
	}
	return dst
}
