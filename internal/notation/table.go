package notation

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/cardmatch/internal/phrase"
)

// A tableReader reads the lines below a header, which is never replaced.
type tableReader struct {
	*reader
	t   *table
	row []field // of the line
	by  rune    // the delimiter that parted them
}

type lineKind uint8

const (
	decorationLine lineKind = iota
	headerLine              // the same header again
	rowLine
	commentLine
)

// readTable reads rows to the end of the input. If t is no header, each gives r.refusal.
func (r *reader) readTable(t *table) {
	if t.err == nil {
		r.format, r.header = Table, &t.Header
	}
	rows, plain := &tableReader{reader: r, t: t}, t.isPlain()
	for r.begin() {
		if plain && r.takePlain(t) {
			continue
		}
		switch rows.nextLine() {
		case rowLine:
			rows.giveRow()
		case commentLine:
			// Among other columns, even "# board level r c" may give another order.
			text := r.text[:r.offset]
			agrees := isLegend(text) && (plain || t.inOrder() && isProse(text))
			if !agrees {
				r.guess(text)
			}
		}
	}
}

// nextLine moves past a line, and says what it is. Nothing that is found later changes that.
func (r *tableReader) nextLine() lineKind {
	if r.skipDecoration() {
		return decorationLine
	}
	if strings.HasPrefix(r.rest(), "\ufeff") { // the start of a file that was joined on
		r.skip("\ufeff")
		r.begin()
	}
	line, t := r.restOfLine(), r.t
	fits := r.splitRow()
	if t.isRepeatedBy(r.text[:r.offset], r.row) {
		return headerLine
	}
	// "# 1,BOARD,1,0" is a row. But between spaces "# seed 1" has three fields by chance.
	byChance := (r.by == ' ' || len(t.columns) == 1) && hasPrefix(line, "# ", "//", "/*")
	if fits && !byChance || !hasPrefix(strings.TrimLeft(line, " \t"), "#", "/") || holdsBoard(line) {
		return rowLine
	}
	after := r.place
	r.goBack(r.start)
	if r.skipComment() {
		return commentLine
	}
	r.goBack(after)
	return rowLine
}

// splitRow splits the row that lies ahead, and reports whether it has the header's fields.
func (r *tableReader) splitRow() bool {
	try := func(delimiter rune, brackets bool) bool {
		r.goBack(r.start)
		clear(r.row)
		r.row, r.by = r.split(r.row[:0], dialect{delimiter, r.t.quotes, brackets, r.t.bars}), delimiter
		return r.t.fits(r.row)
	}
	// A board needs no quotes, and numpy parts numbers by spaces whatever its header has.
	return try(r.t.delimiter, false) || r.t.Comment && try(' ', true) || try(r.t.delimiter, true)
}

// fits reports whether a row has the header's fields. Delimiters or a comment at its end do not count.
func (t *table) fits(row []field) bool {
	n := len(t.columns)
	if t.err != nil || len(row) <= n {
		return t.err == nil && areEmpty(t.fields[len(row):])
	}
	return areEmpty(row[n:]) || strings.Contains(" "+row[n-1].text+" "+row[n].text+" ", " # ")
}

func areEmpty(fields []field) bool {
	return !slices.ContainsFunc(fields, func(f field) bool { return f.text != "" })
}

// takes reports whether a plain line has the header's fields.
func (t *table) takes(line Row) bool {
	return line.Fields == len(t.columns) && (line.Delimiter == t.delimiter || t.Comment && line.Delimiter == ' ')
}

// isRepeatedBy reports whether a line is the header again, as where files have been joined.
func (t *table) isRepeatedBy(text string, row []field) bool {
	if n := len(row) - 1; n >= 0 && n < len(t.Names) && isShortNumber(row[n].text) && row[n].text != t.Names[n] {
		return false // as most rows show at once
	}
	sameName := func(f field, name string) bool {
		name = name[strings.LastIndexByte(name, ':')+1:] // "# columns: id, board, r, c" is "id,board,r,c"
		return strings.EqualFold(strings.TrimLeft(f.text, "#/ "), strings.TrimSpace(name))
	}
	return t.err == nil && (withoutLineEnd(text) == t.Text || slices.EqualFunc(row, t.Names, sameName))
}

// describe says how a row was written. It takes a comment, as in "BOARD,1,0 # easy", out of the last field.
func (t *table) describe(text string, fields []field, delimiter rune) Row {
	row := Row{Text: withoutLineEnd(text), Fields: len(fields), Delimiter: delimiter}
	if delimiter == '\n' {
		row.Delimiter = '\t'
	}
	n := min(len(fields), len(t.columns))
	if n == 0 {
		return row
	}
	last := &fields[n-1]
	before, _, found := strings.Cut(text[last.from:last.to], " # ")
	if found && strings.Count(before, `"`)%2 == 0 && (t.columns[n-1].role != 0 || len(fields) > n) {
		row.End, row.Fields, last.text = last.from+len(strings.TrimRight(before, " ")), n, strings.TrimSpace(before)
		return row
	}
	if t.fits(fields) {
		row.Fields = n
	}
	row.End = last.to
	return row
}

// giveRow gives the position of the row that has been split, or an error.
func (r *tableReader) giveRow() {
	record, text, fits := r.newRecord(r.start.line), r.text[:r.offset], r.t.fits(r.row)
	record.Row = r.t.describe(text, r.row, r.by)
	if !strings.HasSuffix(text, "\n") {
		r.give(record, errTooLong)
		r.skipLine()
		return
	}
	err := r.fill(record, fits)
	if err != nil && !r.isOnlyBad(text, fits) {
		r.guess(text)
	}
	if r.refusal != nil {
		err = r.refusal
	}
	r.give(record, err)
}

func (r *tableReader) fill(record *Record, fits bool) (err error) {
	switch t := r.t; {
	case !fits:
		return errorAbout(record.Text, "%q has %s, and the header on line %d has %d; give each column a field, and each format a file",
			phrase.Count(len(r.row), "field"), t.line, len(t.columns))
	case r.by == ' ' && t.mayHaveShifted(record.Text, r.row):
		return errorAbout(record.Text, "%q is not under its names, so a field may be empty or hold a space; part the columns by commas or tabs")
	case r.line > record.Line+1 && t.hidesRow(record.Text):
		return errorAbout(record.Text, `%q has a quote that takes in the next row; write a lone quote as """"`)
	}
	for i := 0; i < record.Fields && err == nil; i++ {
		err = record.setText(r.t.columns[i].role, r.row[i].text)
	}
	return err
}

// isOnlyBad reports whether a bad row has a number or a board where the header has one, as
// "input,,1,0" has, or nothing in any of those fields. Cells that are named 0 to 15 do not count.
func (r *tableReader) isOnlyBad(text string, fits bool) bool {
	blank := fits
	for i, c := range r.t.columns[:min(len(r.row), len(r.t.columns))] {
		if c.role&position != 0 && longestRun(r.row[i].text) >= min(c.role.size(), mostOfABoard) {
			return !newLayout(wordsOf(text)).namesCells()
		}
		blank = blank && (c.role&position == 0 || r.row[i].text == "")
	}
	return blank
}

// hidesRow reports whether two lines of a row are rows by themselves, as when two notes are ditto marks.
func (t *table) hidesRow(text string) bool {
	rows := 0
	for line := range strings.Lines(text) {
		if holdsBoard(line) && t.fits(sourceOf(line).split(nil, dialect{t.delimiter, true, true, false})) {
			rows++
		}
	}
	return rows > 1
}

// mayHaveShifted is for a row between spaces, where "Ann Lee" and an empty field have as many words as
// two good fields. So where other columns could shift them, the parts must stand under their names.
func (t *table) mayHaveShifted(text string, row []field) bool {
	isOther := func(c column) bool { return c.role&(anyPart|answer) == 0 }
	width, misplaced, first, last := utf8.RuneCountInString, false, len(row), 0
	for i, c := range t.columns {
		if c.role&anyPart != 0 {
			name, f := t.fields[i], row[i]
			misplaced = misplaced || width(text[:f.to]) <= width(t.Text[:name.from]) || width(t.Text[:name.to]) <= width(text[:f.from])
			first, last = min(first, i), i
		}
	}
	// "id board r c" above "7  BOARD  1  0" is not drawn in columns, and a shift would spoil the board.
	isDrawn := strings.Contains(strings.TrimSpace(t.Text), "   ")
	mayHaveBlank := strings.Contains(text+" ", "  ") && (t.namesCells() || slices.ContainsFunc(t.columns[first:last], isOther))
	return misplaced && (isDrawn || mayHaveBlank) && slices.ContainsFunc(t.columns, isOther)
}
