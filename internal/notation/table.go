package notation

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/cardmatch/internal/phrase"
)

// readTable reads the lines below a header, which is never replaced, to the end of the input.
func (r *reader) readTable(h *Header) {
	r.header = h
	for plain := h.isPlain(); r.begin(); {
		if !plain || !r.takePlain() {
			r.readTableLine()
		}
	}
}

// readTableLine says what a line is before anything parses it, and never looks at it again as something else.
func (r *reader) readTableLine() {
	h, line := r.header, r.restOfLine()
	if isDecoration(line) {
		r.skip(line)
		return
	}
	isComment := hasPrefix(strings.TrimLeft(line, "\ufeff \t"), "#", "/") && !holdsBoard(line) && r.peek().kind == lineEnd
	row, fits := r.splitRow()
	// "# 1,,1,0" has the header's fields, and so is a row. But between spaces "# seed 1" has three by chance.
	byChance := isComment && (row.Delimiter == ' ' || len(h.columns) == 1) && hasPrefix(line, "# ", "//", "/*")
	switch {
	case h.isRepeatedBy(row.Text, r.fields):
	case isComment && !fits, byChance:
		r.goBack(r.start)
		r.takeComment()
	default:
		r.giveRow(row, fits)
	}
}

// splitRow moves past the row that lies ahead, and reports whether it has the header's fields.
func (r *reader) splitRow() (row Row, fits bool) {
	h := r.header
	try := func(delimiter rune, brackets bool) bool {
		r.goBack(r.start)
		clear(r.fields)
		r.fields, row.Delimiter = r.split(r.fields[:0], dialect{delimiter, h.Quotes, brackets, h.Bars}), delimiter
		return h.fits(r.fields)
	}
	// A board needs no quotes, and numpy parts numbers by spaces whatever its header has.
	fits = try(h.Delimiter, false) || h.comment && try(' ', true) || try(h.Delimiter, true)
	return h.describe(r.taken(), r.fields, row.Delimiter), fits
}

// fits reports whether a row has the header's fields. Delimiters or a comment at its end do not count.
func (h *Header) fits(row []field) bool {
	n := len(h.columns)
	if len(row) <= n {
		return areEmpty(h.fields[len(row):])
	}
	return areEmpty(row[n:]) || strings.Contains(" "+row[n-1].text+" "+row[n].text+" ", " # ")
}

func areEmpty(fields []field) bool {
	return !slices.ContainsFunc(fields, func(f field) bool { return f.text != "" })
}

// describe says how a row was written. It takes a comment, as in "BOARD,1,0 # easy", out of the last field.
func (h *Header) describe(text string, fields []field, delimiter rune) Row {
	row, n := Row{Text: withoutLineEnd(text), Fields: len(fields), Delimiter: delimiter}, min(len(fields), len(h.columns))
	if n == 0 {
		return row
	}
	last := &fields[n-1]
	row.End = last.to
	before, _, found := strings.Cut(text[last.from:last.to], " # ")
	if found && strings.Count(before, `"`)%2 == 0 && (h.columns[n-1].role != 0 || len(fields) > n) {
		row.End, row.Fields, last.text = last.from+len(strings.TrimRight(before, " ")), n, strings.TrimSpace(before)
	} else if areEmpty(fields[n:]) {
		row.Fields = n
	}
	return row
}

// isRepeatedBy reports whether a line is the header again, as where files have been joined.
func (h *Header) isRepeatedBy(text string, row []field) bool {
	sameName := func(f field, name string) bool {
		name = name[strings.LastIndexByte(name, ':')+1:] // "# columns: id, board, r, c" is "id,board,r,c"
		return strings.EqualFold(strings.Trim(f.text, "\ufeff#/\" "), strings.TrimSpace(name))
	}
	endsInDigit := text != "" && isDigit(text[len(text)-1]) // as most rows do, and are known by at once
	return strings.TrimPrefix(text, "\ufeff") == h.Text || !endsInDigit && slices.EqualFunc(row, h.Names, sameName)
}

// giveRow gives the position of the row that has been split, or an error.
func (r *reader) giveRow(row Row, fits bool) {
	record := r.newRecord(r.start.line)
	record.Row = row
	if !strings.HasSuffix(r.taken(), "\n") {
		r.give(record, errTooLong)
		r.skipLine()
		return
	}
	err := r.fillRow(record, fits)
	if err != nil && !r.header.isOnlyBad(row.Text, r.fields) {
		r.guess(row.Text)
	}
	r.give(record, cmp.Or(r.refusal, err))
}

func (r *reader) fillRow(record *Record, fits bool) (err error) {
	h := r.header
	switch {
	case !fits:
		return errorAbout(record.Text, "%q has %s, and the header on line %d has %d; give each column a field, and each format a file",
			phrase.Count(len(r.fields), "field"), h.line, len(h.columns))
	case record.Delimiter == ' ' && h.mayHaveShifted(record.Text, r.fields):
		return errorAbout(record.Text, "%q is not under its names, so a field may be empty or hold a space; part the columns by commas or tabs")
	case r.line > record.Line+1 && h.hidesRow(record.Text):
		return errorAbout(record.Text, `%q has a quote that takes in the next row; write a lone quote as """"`)
	}
	for i := 0; i < min(len(r.fields), len(h.columns)) && err == nil; i++ {
		err = record.setText(h.columns[i].role, r.fields[i].text)
	}
	return err
}

// isOnlyBad reports whether a bad row has a number or a board where the header has one, as
// "input,,1,0" has, or nothing in any of those fields. Cells that are named 0 to 15 do not count.
func (h *Header) isOnlyBad(text string, row []field) bool {
	blank := h.fits(row)
	for i, c := range h.columns[:min(len(row), len(h.columns))] {
		if c.role&position != 0 && longestRun(row[i].text) >= min(c.role.size(), mostOfABoard) {
			return !newLayout(wordsOf(text)).namesCells()
		}
		blank = blank && (c.role&position == 0 || row[i].text == "")
	}
	return blank
}

// hidesRow reports whether two lines of a row are rows by themselves, as when two notes are ditto marks.
func (h *Header) hidesRow(text string) bool {
	rows := 0
	for line := range strings.Lines(text) {
		if holdsBoard(line) && h.fits(sourceOf(line).split(nil, dialect{h.Delimiter, true, true, false})) {
			rows++
		}
	}
	return rows > 1
}

// mayHaveShifted is for a row between spaces, where "Ann Lee" and an empty field have as many words as
// two good fields. So where other columns could shift them, the parts must stand under their names.
func (h *Header) mayHaveShifted(text string, row []field) bool {
	isOther := func(c column) bool { return c.role&(anyPart|answer) == 0 }
	width, misplaced, first, last := utf8.RuneCountInString, false, len(row), 0
	for i, c := range h.columns {
		if c.role&anyPart != 0 {
			name, f := h.fields[i], row[i]
			misplaced = misplaced || width(text[:f.to]) <= width(h.Text[:name.from]) || width(h.Text[:name.to]) <= width(text[:f.from])
			first, last = min(first, i), i
		}
	}
	// "id board r c" above "7  BOARD  1  0" is not drawn in columns, and a shift would spoil the board.
	isDrawn := strings.Contains(strings.TrimSpace(h.Text), "   ")
	mayHaveBlank := strings.Contains(text+" ", "  ") && (h.namesCells() || slices.ContainsFunc(h.columns[first:last], isOther))
	// Under "board r c note", "BOARD  0 2 tries" has no r.
	mayEndInNote := strings.Contains(text[:row[last].to], "  ") && last+1 < len(row) && row[last+1].from == row[last].to+1
	return misplaced && (isDrawn || mayHaveBlank || mayEndInNote) && slices.ContainsFunc(h.columns, isOther)
}
