package notation

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/english"
)

var (
	errHeaderBoard  = errors.New("the header names no board; use board, position, or cell0 to cell15")
	errHeaderCursor = errors.New("the header names no cursor; name its columns r and c, or row and col")
)

// delimiters has first the signs that are least likely to be part of a name.
const delimiters = "|\t;, "

// A table is a header, and how the rows under it are written.
type table struct {
	*header
	delimiter rune
	text      string // of the header
	sure      bool   // if not it may be a title, as "Board, second try" is, until a row fits
	inComment bool   // so the first row may have another delimiter
	usual     bool   // its columns start as a line with no header does: board, row, column
}

// newTable returns nil if a line is no header. Of several delimiters it takes the first that
// yields known names.
func newTable(line string) (maybe *table) {
	text := strings.TrimSpace(strings.Map(fold, line))
	inComment := isComment(text) && !strings.ContainsAny(text[:min(len(text), 2)], ",;\t")
	if inComment {
		text = strings.TrimLeft(text, "#/ ")
	}
	for _, delimiter := range delimiters {
		spaced := delimiter == ' ' || delimiter == ',' && strings.Contains(text, ", ")
		if !strings.ContainsRune(text, delimiter) || spaced && isCode(text) {
			continue
		}
		names := trimEmpty(splitLoosely(text, delimiter), 1)
		t := &table{header: newHeader(names), delimiter: delimiter, text: line, inComment: inComment}
		t.usual, t.sure = t.isUsual(), t.isSure()
		switch {
		case len(names) < 2 || t.isCall(names) || t.isData(names):
		case t.sure:
			return t
		case maybe != nil || isCode(text) || t.hasCursor() && len(names) == 2:
		case inComment && (spaced || !t.has[roleBoard] && !t.has[roleAxis] && !t.hasCursor()):
		case delimiter != ' ' || (names[0] == "board" || len(names) >= plainNumbers) && !strings.ContainsAny(text, "=:[{("):
			maybe = t
		}
	}
	return maybe
}

// isCall reports whether names are the arguments of a function.
func (t *table) isCall(names []string) bool {
	opens := func(name string) bool { return strings.Count(name, "(") > strings.Count(name, ")") }
	return slices.ContainsFunc(names, opens) && (strings.Contains(t.text, ")") || !t.has[roleBoard])
}

// isData tells a position with words in it from a header with numbers in it.
func (t *table) isData(names []string) bool {
	isNumber := func(name string) bool { return letters(name) == "" && serial(name) >= 0 }
	if t.hasCells || !slices.ContainsFunc(names, isNumber) {
		return false
	}
	return t.delimiter == ' ' || countDigits(t.text) >= board.Cells && !t.names(roleRow, rankSynonym)
}

// isSure reports whether the names can only be those of columns.
func (t *table) isSure() bool {
	hasCursor, n := t.hasCursor() || t.has[roleAxis], len(t.columns)
	known := n - len(slices.DeleteFunc(slices.Clone(t.columns), func(col column) bool { return col.role != noRole }))
	switch {
	case t.delimiter == ' ' && (2*known < n || strings.Contains(t.text, ",")): // a sentence
		return false
	case t.inComment:
		return t.has[roleBoard] && hasCursor || t.hasCells
	case t.has[roleBoard]:
		return hasCursor || t.hasCells || n > 2 && t.delimiter != ' ' || known == n && t.has[roleRow] != t.has[roleCol]
	}
	return hasCursor && n > 2
}

func (t *table) isUsual() bool {
	rest := t.columns
	for i := 1; len(rest) > 0 && rest[0].role == roleBoard && (rest[0].cell == i || !t.hasCells); i++ {
		rest = rest[1:]
	}
	if len(rest) >= 2 && rest[0].role == roleRow && rest[1].role == roleCol {
		rest = slices.DeleteFunc(slices.Clone(rest[2:]), func(col column) bool { return !col.role.isField() })
	}
	matters := func(col column) bool { return col.role != roleAnswer }
	return t.err == nil && t.columns[0].role == roleBoard && !slices.ContainsFunc(rest, matters)
}

func isComment(text string) bool {
	if rest, ok := strings.CutPrefix(text, "#"); ok {
		return !hasAnyPrefix(rest, failedFormulas[:]...)
	}
	return hasAnyPrefix(text, "//", "/*")
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// isCode tells a line such as solution(board, r, c), or one of JSON, from a header or a row.
func isCode(text string) bool {
	word, _, more := strings.Cut(text, " ")
	isJSON := text == "[" || text == "}" || strings.HasPrefix(strings.TrimLeft(text, "[ "), "{")
	opensBlock := strings.HasSuffix(text, ":") || strings.HasSuffix(text, "{")
	return isJSON || opensBlock || more && isKeyword(word) || strings.Contains(text, " = ") || strings.Contains(text, "solution(")
}

// readHeader reports whether it has taken line as a header.
func (r *Reader) readHeader(line []byte) bool {
	if opensBoard(line) || bytes.Contains(line, []byte(`{"`)) || !bytes.ContainsFunc(line, isLetter) {
		return false
	}
	t, first := newTable(string(line)), r.isFirst() && r.draft.start == 0
	switch {
	case t == nil, t.inComment && !first && !t.hasCells && line[1] == ' ':
		return false
	case !t.sure && !t.has[roleBoard]:
		if first {
			r.table = t // and the line must still pass for a title
		}
		return false
	}
	size := len(line)
	if t.delimiter != ' ' && bytes.Count(line, []byte(`"`))%2 == 1 { // a name on several lines
		names, n := r.csv.record(&r.in, t.delimiter)
		if n > size {
			t.header, size = newHeader(names), n
		}
	}
	r.endDraft()
	r.table = t
	r.in.skip(size)
	return true
}

// readRow reports whether it has taken the record that starts with line, as a row or as a
// new header.
func (r *Reader) readRow(line []byte) bool {
	t := r.table
	if bytes.HasPrefix(bytes.TrimLeft(line, " "), []byte("# ")) || !t.sure && countDigits(line) < board.Cells {
		return false
	}
	cells, size := r.split(line)
	first, fits := strings.TrimSpace(cells[0]), len(cells) == len(t.columns)
	if line[0] != '"' && isComment(first) {
		isRow := slices.ContainsFunc(cells[1:], opensBoard) || fits && (first[0] == '#' || countDigits(r.in.rest()[:size]) >= board.Cells)
		if !isRow || t.columns[0].role == roleBoard && opensBoard(first) { // the second is a row that is commented out
			return false
		}
	}
	if !t.sure && !fits && r.Format == Auto && (min(len(cells), len(t.columns)) < 3 || !opensBoard(line)) {
		r.table = nil // it was a title
		return false
	}
	f := t.readRow(cells)
	if f.err != nil {
		isHeader := r.readHeader(line)
		switch {
		case isHeader:
			return true
		case r.Format == Auto && line[0] != '"' && r.startsOtherForm(first, fits):
			return false
		case !fits && t.usual && size == len(line):
			r.inRow = r.Format == Table || len(cells) > 1 && t.delimiter != ' '
			return false
		}
	}
	t.sure = true
	r.emitWhole(&f, r.in.line)
	r.in.skip(size)
	return true
}

// startsOtherForm reports whether the first field of a line that is no good row shows JSON or
// code, which say for themselves what their values are.
func (r *Reader) startsOtherForm(first string, fits bool) bool {
	assigns := strings.Contains(first, "=")
	if strings.Contains(first, "solution(") || assigns && opensBoard(first) {
		return true
	}
	return !fits && (assigns || isCode(first) || strings.HasPrefix(first, "@") || r.inCode && strings.Contains(first, "("))
}

func (t *table) readRow(cells []string) (f fields) {
	if len(cells) != len(t.columns) {
		f.fail(0, fmt.Errorf("the row has %s, but the header has %d", english.Count(len(cells), "field"), len(t.columns)))
		return f
	}
	t.read(&f, cells)
	noBoard, noCursor := !t.has[roleBoard] && f.has&hasBoard == 0, !t.hasCursor() && f.has&hasCursor != hasCursor
	switch {
	case f.err != nil && !errors.Is(f.err, errAxes), !noBoard && !noCursor:
	case !isText(t.text):
		f.err = errNotText
	case noBoard:
		f.err = errHeaderBoard
	default:
		f.err = errHeaderCursor
	}
	return f
}

// split returns the fields of the row that starts with line, and its size. CSV's own syntax
// goes first.
func (r *Reader) split(line []byte) (cells []string, size int) {
	t, n := r.table, len(r.table.columns)
	size = len(line)
	if isMarkdown := t.delimiter == '|' && line[0] == '|'; t.delimiter != ' ' && !isMarkdown {
		cells, size = r.csv.record(&r.in, t.delimiter)
		cells, size = trimEmpty(cells, n), max(size, len(line))
		if len(cells) == n && !t.splitsBoard(cells) {
			t.inComment = false
			return cells, size
		}
	}
	size = r.boardEnd(size)
	text := string(r.in.rest()[:size])
	for _, delimiter := range string(t.delimiter) + delimiters {
		if delimiter == t.delimiter || t.inComment {
			cells = trimEmpty(splitLoosely(text, delimiter), n)
		}
		if len(cells) == n {
			t.delimiter, t.inComment = delimiter, false
			return cells, size
		}
	}
	if i := strings.Index(text, byteOrderMark); i > 0 { // a joined file, after one with no last line end
		text, size = text[:i], i
	}
	cells = trimEmpty(splitLoosely(strings.Map(fold, text), t.delimiter), n)
	if len(cells) > n && (isComment(cells[n]) || strings.Contains(cells[n-1], " #") || strings.Contains(cells[n-1], " //")) {
		cells = cells[:n]
	}
	return cells, size
}

// boardEnd takes the size of a row's first lines, and adds the lines over which a board with
// no quotes goes on: each follows a grid row, and starts with another or with the closing
// bracket.
func (r *Reader) boardEnd(size int) int {
	for {
		text := bytes.TrimSpace(r.in.rest()[:size])
		open := bytes.Count(text, []byte("[")) > bytes.Count(text, []byte("]"))
		if !open || !opensBoard(text) || !bytes.HasSuffix(text, []byte("],")) && !bytes.HasSuffix(text, []byte("]")) {
			return size
		}
		line := r.in.lineAt(size)
		next := bytes.TrimSpace(line)
		if !bytes.HasSuffix(line, []byte("\n")) || opensBoard(next) || !hasAnyPrefix(string(next), "[", "]") {
			return size
		}
		size += len(line)
	}
}

// splitsBoard reports whether CSV has cut an unquoted board at its first comma.
func (t *table) splitsBoard(cells []string) bool {
	i := slices.IndexFunc(t.columns, func(col column) bool { return col.role == roleBoard })
	return i >= 0 && strings.Contains(cells[i], "[") && !strings.Contains(cells[i], "]")
}

// A csvFeed gives encoding/csv a line at a time, so that it reads no further than its record.
type csvFeed struct {
	reader *csv.Reader
	in     *source
	pos    int
}

func (c *csvFeed) Read(p []byte) (int, error) {
	n := copy(p, c.in.lineAt(c.pos))
	c.pos += n
	if n == 0 {
		return 0, io.EOF
	}
	return n, nil
}

// record returns the fields and the size of the next record, or none if it is not CSV.
func (c *csvFeed) record(in *source, delimiter rune) (cells []string, size int) {
	if c.reader == nil {
		c.in, c.reader = in, csv.NewReader(c)
		c.reader.FieldsPerRecord, c.reader.ReuseRecord = -1, true
	}
	c.pos, c.reader.Comma = 0, delimiter
	c.reader.TrimLeadingSpace = delimiter != '\t' && bytes.Contains(in.lineAt(0), []byte(` "`)) // it is slow
	cells, err := c.reader.Read()
	if err != nil || in.rest()[c.pos-1] != '\n' {
		return nil, 0
	}
	return cells, c.pos
}

// splitLoosely splits a row that is not CSV. A delimiter does not count inside the quotes or
// the brackets that a field starts with. In Markdown only a backslash hides it.
func splitLoosely(text string, delimiter rune) (cells []string) {
	if delimiter == '|' {
		return strings.Split(strings.ReplaceAll(strings.TrimPrefix(strings.TrimSpace(text), "|"), `\|`, "/"), "|")
	}
	var first rune
	start, depth, quoted, quotesPair := 0, 0, false, strings.Count(text, `"`)%2 == 0
	for i, c := range text {
		if first == 0 && !unicode.IsSpace(c) {
			first = c
		}
		switch nests := isOpener(first) || depth > 0 || strings.HasPrefix(text[i:], "[["); {
		case first == '"' && c == '"' && (quotesPair || quoted || opensBoard(text[i:min(i+4, len(text))])):
			quoted = !quoted
		case quoted:
		case nests && isOpener(c):
			depth++
		case nests && isCloser(c):
			depth--
		case depth <= 0 && (c == delimiter && c != ' ' || delimiter == ' ' && first != 0 && unicode.IsSpace(c)):
			cells = append(cells, unquoteField(text[start:i]))
			start, depth, first = i+1, 0, 0
		}
	}
	return append(cells, unquoteField(text[min(start, len(text)):]))
}

func unquoteField(text string) string {
	text = strings.TrimSpace(text)
	if len(text) < 2 || text[0] != '"' || text[len(text)-1] != '"' {
		return text
	}
	return strings.ReplaceAll(text[1:len(text)-1], `""`, `"`)
}

// trimEmpty drops empty fields from the end, down to n.
func trimEmpty(cells []string, n int) []string {
	for len(cells) > n && strings.TrimSpace(cells[len(cells)-1]) == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}
