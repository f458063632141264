package notation

import (
	"slices"
	"strings"
)

// A Row is a row of a table, or its header, as it was written.
type Row struct {
	Text      string // with its quotes and any line breaks inside them, but not its line end
	End       int    // a new column goes at Text[End:], before extra fields, a comment or a closing bar
	Fields    int    // how many it has; a bad row may have more or fewer than the header, a good one fewer
	Delimiter rune   // a space for any run of them, a tab if there is one column; numpy's rows differ from their header
}

// A Header is the line that names the columns of a table.
type Header struct {
	Row
	Names   []string
	Bars    bool   // it starts with a bar, as in Markdown
	Quotes  bool   // a field may be in CSV's quotes
	Comment bool   // it starts with "#" or "//"
	LineEnd string // "\n" or "\r\n"
}

// A table is a line that has been read as a header. It is one unless its layout has an error.
type table struct {
	Header
	*layout
	dialect
	line   int
	after  place   // where the rows start
	fields []field // of the header
}

// noHeader returns the table of rows that have none.
func noHeader() *table {
	return &table{layout: &layout{err: errNoBoard}, dialect: dialect{delimiter: ',', quotes: true}}
}

// tryHeader reads the first line of the record as a header, and stays where it is. If it is
// none, the table has the error of the delimiter that came nearest.
func (r *reader) tryHeader() *table {
	line := r.restOfLine()
	best := noHeader()
	for _, delimiter := range "\t,;|，；\n " {
		if !strings.ContainsRune(line, delimiter) || delimiter == ' ' && strings.ContainsAny(line, "=:[{,;") {
			continue
		}
		bars := delimiter == '|' && strings.HasPrefix(strings.TrimSpace(line), "|")
		quotes := delimiter != '|' || !bars && !strings.Contains(line, " |")
		// Brackets hold "time (s, ms)" together, but the one in "time (s" must not take the whole line.
		brackets := countAny(line, "([{") <= countAny(line, ")]}")
		t := r.splitHeader(dialect{delimiter, quotes, brackets, bars})
		switch {
		case t.isRemark() || t.after.offset > maxRecord:
		case t.err == nil && !slices.ContainsFunc(t.names, holdsBoard):
			return t
		case t.err != nil && t.has&position > best.has&position:
			best = t
		}
	}
	return best
}

func countAny(text, marks string) (n int) {
	for _, mark := range marks {
		n += strings.Count(text, string(mark))
	}
	return n
}

// splitHeader is tryHeader for one dialect.
func (r *reader) splitHeader(d dialect) *table {
	defer r.goBack(r.place)
	line := r.restOfLine()
	mark := line[:len(line)-len(strings.TrimLeft(line, "\ufeff#/ "))] // numpy writes a header as a comment
	if !d.bars {
		r.skip(mark)
	}
	t := &table{dialect: d, line: r.line}
	t.fields = r.split(nil, d)
	for _, f := range t.fields {
		name, _, _ := strings.Cut(f.text, " # ")
		t.Names = append(t.Names, name)
	}
	text := r.text[:r.offset]
	t.layout, t.after = newLayout(t.Names), r.place
	t.Row = t.describe(text, t.fields, d.delimiter)
	t.Bars, t.Quotes, t.LineEnd = d.bars, d.quotes, text[len(t.Text):]
	t.Comment = strings.ContainsAny(mark, "#/") && len(t.Names) > 0 && t.Names[0] != "" // in "#,board,r,c", # is a name
	return t
}

// isRemark reports whether names that may be prose say too little to be a header, as in
// "# first position", "bad input" and "the row and column of the board".
func (t *table) isRemark() bool {
	switch {
	case t.namesCells():
		return false
	case t.has&cursor == 0 && slices.ContainsFunc(t.names, isShortNumber): // the row "input,,1,0"
		return true
	case t.delimiter == ' ':
		return !t.hasColumn(cursorRow) && !t.hasColumn(cursorCol) || isProse(t.Text)
	}
	return t.Comment && len(t.columns) < 3
}

// isPlain reports whether the columns are just those of a line with no header.
func (t *table) isPlain() bool {
	return t.inOrder() && !slices.ContainsFunc(t.columns, func(c column) bool { return c.role&anyPart == 0 })
}
