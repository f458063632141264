package notation

import (
	"slices"
	"strings"
)

// A Row is a record, or a table's header, as it was written. Outside a table it has only its Text.
type Row struct {
	Text      string // with its quotes and any line breaks inside them, but not its line end
	End       int    // a new column goes at Text[End:], before extra fields, a comment or a closing bar
	Fields    int    // how many it has; a bad row may have more or fewer than the header, a good one fewer
	Delimiter rune   // a space for any run of them, a tab if there is one column; numpy's rows differ from their header
}

// A Header is a line that has been read as the names of columns. It heads a table unless its layout has an error.
type Header struct {
	Row
	Names   []string
	Bars    bool   // it starts with a bar, as in Markdown
	Quotes  bool   // a field may be in CSV's quotes
	LineEnd string // "\n" or "\r\n"

	layout
	comment bool // it starts with "#" or "//"
	line    int
	fields  []field
}

// tryHeader reads the first line of the record as a header, and stays where it is. If it is
// none, the result has the error of the delimiter that came nearest.
func (r *reader) tryHeader() *Header {
	line, best := r.restOfLine(), &Header{layout: layout{err: errNoBoard}}
	for _, delimiter := range "\t,;|，； " {
		// Any line may be the header of one column, but "r = c" is not one of three.
		if !strings.ContainsRune(line+"\t", delimiter) || delimiter == ' ' && strings.ContainsAny(line, "=:[{,;") {
			continue
		}
		h := r.splitHeader(line, delimiter)
		switch {
		case h.isRemark() || h.LineEnd == "": // it has passed the limit
		case h.err == nil && !slices.ContainsFunc(h.Names, holdsBoard):
			return h
		case h.err != nil && h.has&position > best.has&position:
			best = h
		}
	}
	return best
}

// splitHeader is tryHeader for one delimiter.
func (r *reader) splitHeader(line string, delimiter rune) *Header {
	defer r.goBack(r.place)
	h := &Header{line: r.line, Bars: delimiter == '|' && strings.HasPrefix(strings.TrimSpace(line), "|")}
	h.Quotes = !h.Bars && (delimiter != '|' || !strings.Contains(line, " |")) // not in psql's "board | r | c"
	mark := line[:len(line)-len(strings.TrimLeft(line, "\ufeff#/ "))]         // numpy writes a header as a comment
	if !h.Bars {
		r.skip(mark)
	}
	// Brackets keep "def f(self, board, r, c, n)" from being a header, but "time (s,board,r,c" is one.
	h.fields = r.split(nil, dialect{delimiter, h.Quotes, strings.ContainsAny(line, ")]}"), h.Bars})
	for _, f := range h.fields {
		name, _, _ := strings.Cut(f.text, " # ")
		h.Names = append(h.Names, name)
	}
	h.layout = *newLayout(h.Names)
	h.Row = h.describe(r.taken(), h.fields, delimiter)
	h.LineEnd = r.taken()[len(h.Text):]
	h.comment = strings.ContainsAny(mark, "#/") && slices.Index(h.Names, "") != 0 // in "#,board,r,c", # is a name
	return h
}

// isRemark reports whether names that may be prose say too little to be a header, as in
// "# first position", "bad input" and "the row and column of the board".
func (h *Header) isRemark() bool {
	switch {
	case h.namesCells():
		return false
	case h.has&cursor == 0 && slices.ContainsFunc(h.Names, isShortNumber): // the row "input,,1,0"
		return true
	case h.Delimiter == ' ':
		return !h.hasColumn(cursorRow) && !h.hasColumn(cursorCol) || isProse(h.Text)
	}
	return h.comment && len(h.columns) < 3
}
