package notation

import (
	"cmp"
	"slices"
	"strings"

	"example.com/cardmatch/internal/english"
)

// A table is the header that rows are read under.
type table struct {
	*header
	delimiter rune // a space stands for any run of them
	line      int
	named     int  // how many columns there are, without those at the end that have no name
	plain     bool // the columns are just those of a plain line
}

// refusedTable returns a table whose every row gives the error of its header.
func refusedTable(line int, cause error) *table {
	return &table{header: &header{err: cause}, line: line}
}

// readTable reads rows to the end of the input.
func (r *reader) readTable(t *table) {
	var row []string
	for r.begin() {
		if t.plain && r.takePlain() || r.skipDecoration() {
			continue
		}
		record := r.newRecord(r.line)
		if r.sent == 0 {
			t.adapt(r.restOfLine())
		}
		if row = r.split(row[:0], dialect{t.delimiter, maxRecord, false}); !t.fits(row) {
			r.place = r.start
			row = r.split(row[:0], dialect{t.delimiter, maxRecord, true})
		}
		switch {
		case r.text[r.offset-1] != '\n':
			r.give(record, errTooLong)
			r.skipLine()
		case !t.fits(row):
			t = r.noRow(t, row, nil)
		default:
			if err := t.fill(record, row); err != nil {
				t = r.noRow(t, row, err)
			} else {
				r.give(record, nil)
			}
		}
	}
}

// adapt settles the delimiter by the first row, where the header does not tell it.
func (t *table) adapt(line string) {
	if t.named == 1 && t.delimiter == ' ' {
		t.delimiter = '\n'
	} else if t.namesCells() && !strings.ContainsRune(line, t.delimiter) && len(strings.Fields(line)) == t.named {
		t.delimiter = ' ' // numpy parts numbers by spaces, whatever its header has
	}
}

// fits reports whether a row has the header's fields. Delimiters or a comment at its end do not count.
func (t *table) fits(row []string) bool {
	n := len(t.columns)
	if t.err != nil || len(row) <= n {
		return t.err == nil && (len(row) == n || countFilled(row) == t.named)
	}
	return countFilled(row) <= n || strings.Contains(row[n-1]+" "+row[n], " # ") || row[n] == "#"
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
	text, next := r.text[:r.offset], r.place
	r.place = r.start
	comment := hasPrefix(text[indentOf(text):], "#", "//", "/*") && r.peek().kind == lineEnd
	later := r.tryHeader()
	prose := comment && later.delimiter == ' ' && t.delimiter != ' '
	switch {
	case later.err == nil && !prose:
		return later
	case comment && cause == nil && !holdsBoard(text):
		r.place = r.start
		r.next()
		return t
	case t.err != nil:
		r.refuse(t.line, t.err)
	case later.namesCells() || !comment && areNames(row, t.delimiter): // the rows below may follow these names
		t = refusedTable(later.line, errorAbout(text, "%q looks like a header, but %v", later.err))
		r.refuse(t.line, t.err)
	default:
		r.refuse(later.line, cmp.Or(cause, errorAbout(text, "%q has %s, and the header on line %d has %d; give each column a field, and each format a file",
			english.Count(len(row), "field"), t.line, len(t.columns))))
	}
	r.place = next
	return t
}

// namesCells reports whether a line names the cells, perhaps by bare numbers.
func (t *table) namesCells() bool { return slices.Contains(t.columns, column{firstCell, plainest}) }

// areNames reports whether a row has no value, and either names a row and a column or is three
// or more different words. Between spaces, those would be prose.
func areNames(row []string, delimiter rune) bool {
	if slices.ContainsFunc(row, func(field string) bool { return longestRun(field) > 0 }) {
		return false
	}
	words := slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(row))), func(field string) bool { return field == "" })
	return coordinatesIn(strings.Join(row, " ")) == cursor || len(words) >= 3 && delimiter != ' '
}

// tryHeader reads the first line of the record as a header, and moves past it. If it is none,
// the table has the error of the delimiter that came nearest, and the reader stays where it is.
func (r *reader) tryHeader() *table {
	const mostLines = 4 // for quotes, which a title may leave open
	line := r.restOfLine()
	marker := line[:len(line)-len(strings.TrimLeft(line, "\ufeff#/ "))] // numpy writes a header as a comment
	best := &table{header: newHeader(nil), line: r.line}
	if !strings.ContainsFunc(line, isLetter) {
		return best
	}
	for _, delimiter := range "\t,;|，； " {
		// Spaces part the names only if the line is neither code nor prose.
		if delimiter == ' ' && strings.ContainsAny(line, "=[{,;") || delimiter != ' ' && !strings.ContainsRune(line, delimiter) {
			continue
		}
		r.skip(marker)
		names := r.split(nil, dialect{delimiter, mostLines, false})
		t := &table{header: newHeader(names), delimiter: delimiter, line: best.line, named: countFilled(names)}
		if t.err == nil && r.offset <= maxRecord && !slices.ContainsFunc(names, holdsBoard) {
			t.plain = t.inOrder() && !slices.ContainsFunc(t.columns, func(c column) bool { return c.role&anyPart == 0 })
			return t
		}
		if r.place = r.start; t.err != nil && t.has&position > best.has&position {
			best = t
		}
	}
	return best
}
