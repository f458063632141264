package notation

import (
	"cmp"
	"slices"
	"strings"

	"example.com/cardmatch/internal/phrase"
)

// A table is a line that has been read as a header. If it has an error, each row gives that.
type table struct {
	header
	text      string
	line      int
	after     place
	delimiter rune // a space stands for any run of them
	isComment bool
	plain     bool // the columns are just those of a plain line
}

// tryHeader reads the first line of the record as a header, and stays where it is. If it is
// none, the table has the error of the delimiter that came nearest.
func (r *reader) tryHeader() *table {
	line := r.restOfLine()
	best := &table{header: header{err: errNoBoard}, text: line, line: r.line, delimiter: ',', isComment: r.peek().kind == lineEnd}
	if !strings.ContainsFunc(line, isLetter) {
		return best
	}
	for _, delimiter := range "\t,;|，；\n " {
		if !strings.ContainsRune(line, delimiter) || delimiter == ' ' && strings.ContainsAny(line, "=[{,;") {
			continue
		}
		t := *best
		r.offset += len(line) - len(strings.TrimLeft(line, "\ufeff#/ ")) // numpy writes a header as a comment
		t.header, t.delimiter = newHeader(r.split(nil, dialect{delimiter, true})), delimiter
		t.after, r.place = r.place, r.start
		switch mayBeProse := t.isComment || delimiter == ' '; {
		case t.has == 0, mayBeProse && !t.namesColumns(), t.after.offset > maxRecord:
		case t.err != nil:
			if t.has&position > best.has&position {
				*best = t
			}
		case !slices.ContainsFunc(t.names, holdsBoard):
			t.plain = t.inOrder() && !slices.ContainsFunc(t.columns, func(c column) bool { return c.role&anyPart == 0 })
			*best = t
			return best
		}
	}
	return best
}

// refused returns t with an error about its text.
func (t *table) refused(format string, args ...any) *table {
	t.err, t.plain = errorAbout(t.text, format, args...), false
	return t
}

// namesColumns reports whether what may be prose lists the board among other names, names the
// cells, or speaks of a row or a column. "# first position" and "bad input" do not.
func (t *table) namesColumns() bool {
	isList := t.delimiter != ' ' && len(t.columns) > 2
	return isList && t.has&board != 0 || t.namesCells() || coordinatesIn(t.text) != 0
}

// mayBeRemark reports whether a header is a comment that changes nothing: a legend with the
// usual order, or prose such as "row 0, column 1 of the board".
func (t *table) mayBeRemark() bool {
	isProse := !t.namesCells() && slices.ContainsFunc(t.names, hasNumber)
	return t.isComment && (t.plain || t.delimiter == ' ' && (t.inOrder() || isProse))
}

// mayBeHeader reports whether a bad record may be names, which the rows below follow: the cells',
// the cursor's, or different words, of which there are three or one is a known name.
func (t *table) mayBeHeader() bool {
	fields := strings.FieldsFunc(t.text, func(c rune) bool { return strings.ContainsRune(",;|\t\n", c) })
	if words := strings.Fields(t.text); len(fields) == 1 && len(words) >= 3 {
		fields = words
	}
	slices.Sort(fields)
	enough := len(fields) >= 3 || len(fields) == 2 && t.has&position != 0
	areWords := !t.isComment && !slices.ContainsFunc(fields, hasNumber) && len(slices.Compact(fields)) == len(fields)
	return enough && areWords || t.namesCells() || namesCursor(t.text)
}

func hasNumber(field string) bool { return longestRun(field) > 0 }

// readTable reads rows to the end of the input.
func (r *reader) readTable(t *table) {
	if t.line == r.line && t.err == nil {
		r.place = t.after
	}
	var row []string
	for r.begin() {
		if t.plain && r.takePlain() || r.skipDecoration() {
			continue
		}
		record := r.newRecord(r.line)
		if row = r.split(row[:0], dialect{t.delimiter, false}); !t.fits(row) {
			r.place = r.start
			row = r.split(row[:0], dialect{t.delimiter, true})
		}
		if len(row) == 1 && t.isComment { // numpy parts numbers by spaces, whatever its header has
			row = strings.Fields(row[0])
		}
		if r.text[r.offset-1] != '\n' {
			r.give(record, errTooLong)
			r.skipLine()
		} else if !t.fits(row) {
			t = r.noRow(t, row, nil)
		} else if err := t.fill(record, row); err != nil {
			t = r.noRow(t, row, err)
		} else {
			r.give(record, nil)
		}
	}
}

// fits reports whether a row has the header's fields. Delimiters or a comment at its end do not count.
func (t *table) fits(row []string) bool {
	n := len(t.columns)
	if t.err != nil || len(row) <= n {
		return t.err == nil && (len(row) == n || countFilled(row) == countFilled(t.names))
	}
	return countFilled(row) <= n || strings.Contains(row[n-1]+" "+row[n]+" ", " # ")
}

// countFilled returns how many fields there are, without the empty ones at the end.
func countFilled(row []string) int {
	for len(row) > 0 && strings.TrimSpace(row[len(row)-1]) == "" {
		row = row[:len(row)-1]
	}
	return len(row)
}

// noRow deals with a line that gives no position: a later header, a comment, or a bad row.
// cause is nil if it does not have the header's fields. noRow returns the table to go on with.
func (r *reader) noRow(t *table, row []string, cause error) *table {
	next := r.place
	r.place = r.start
	later := r.tryHeader()
	switch isProse := later.isComment && later.delimiter == ' ' && t.delimiter != ' ' && !later.namesCells(); {
	case later.err == nil && !isProse:
		t, next = later, later.after
	case later.isComment && cause == nil && !later.namesCells() && !holdsBoard(later.text):
		r.next()
		return t
	case t.err != nil:
		r.refuse(t.line, t.err)
	case later.mayBeHeader():
		t = later.refused("%q looks like a header, but %v", later.err)
		r.refuse(t.line, t.err)
	default:
		r.refuse(later.line, cmp.Or(cause, errorAbout(later.text, "%q has %s, and the header on line %d has %d; give each column a field, and each format a file",
			phrase.Count(len(row), "field"), t.line, len(t.columns))))
	}
	r.place = next
	return t
}
