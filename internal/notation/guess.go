package notation

import (
	"slices"
	"strings"
)

// guess looks at a comment, or at a record that has failed. If it may name other columns than
// those in force, the rows below may follow it, so they are all refused. It can do nothing else.
func (r *reader) guess(text string) {
	if r.refusal == nil && mayNameColumns(text) {
		cause := errorAbout(text, "%q may name other columns, so no row below it is read; "+
			"give each file one header, with the names board, r and c, or reword a remark")
		r.refusal, r.refusedAt = &Error{Line: r.start.line, Err: cause}, r.sent
	}
}

// mayNameColumns is the guess. A line that it wrongly suspects costs a refusal, and never a wrong number.
func mayNameColumns(text string) bool {
	words, fields := wordsOf(strings.ToLower(text)), itemsOf(text, ",;|\t，；")
	items := fields
	if len(fields) == 1 {
		items = itemsOf(text, " \u00a0")
	}
	row, column := coordinatesIn(words)
	switch {
	case len(words) >= 16 && newLayout(words).namesCells(): // "# cell0,cell1,...,x,y"
		return true
	case holdsBoard(text): // a position, even in a comment
		return false
	case column >= 0 && (row >= 0 || strings.Contains(words[column], "col")): // "# cards x y", "# column first"
		return true
	case len(items) >= 3 && hasTwins(items) && !isProse(text): // "# cards j i", but not "# keep it as it is"
		return true
	case longestRun(text) > 0: // "# seed 1"
		return false
	case sourceOf(text).next().kind != lineEnd: // no comment: "cards,left,top" or "id,position", but not "NA,NA,NA"
		differ := len(slices.Compact(slices.Sorted(slices.Values(items)))) == len(items)
		return len(items) >= 3 && differ || slices.ContainsFunc(fields, namesPart)
	case len(fields) >= 3: // "# id,board,left,top", but not "# easy, small, new"
		return slices.ContainsFunc(fields, namesPart)
	}
	// "# board left top", but not "# my first board", "# board is empty" or the heading "# Board test cases"
	isHeading := len(items) == 3 && items[0] != strings.ToLower(items[0]) && items[1] == strings.ToLower(items[1])
	return len(items) == 3 && namesPart(items[0]) && !isProse(text) && !isHeading
}

// isLegend reports whether a comment speaks of the usual order, as "# board, r, c",
// "# cursor (row, col)" and "# row and column count from 0" do.
func isLegend(text string) bool {
	words := wordsOf(strings.ToLower(text))
	row, column := coordinatesIn(words)
	if row < 0 || column < row || columnOf(words[row]).role != cursorRow {
		return false
	}
	return column == len(words)-1 || isProse(text) || newLayout(words).inOrder()
}

// coordinatesIn returns the first word that may name the cursor's row, and its column, or -1.
// In "row 2 of my notes" and "r=1", the word has its value and names no column of a table.
func coordinatesIn(words []string) (row, column int) {
	first := func(part role, others ...string) int {
		for i, word := range words {
			hasValue := i+1 < len(words) && isDigit(words[i+1][0])
			if !hasValue && (columnOf(word).role == part || slices.Contains(others, word)) {
				return i
			}
		}
		return -1
	}
	return first(cursorRow, "y", "down", "행"), first(cursorCol, "x", "across", "열")
}

// hasTwins reports whether two neighbours differ only in their last letter, as j and i do, or cx and cy.
func hasTwins(items []string) bool {
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	for i := 1; i < len(items); i++ {
		a, b := strings.TrimSpace(items[i-1]), strings.TrimSpace(items[i])
		n := len(a) - 1
		if a != b && len(a) == len(b) && a[:n] == b[:n] && strings.Trim(a[n:]+b[n:], letters) == "" {
			return true
		}
	}
	return false
}

// itemsOf returns what stands between some delimiters, without the marks of a comment.
func itemsOf(text, delimiters string) []string {
	return strings.FieldsFunc(strings.Trim(text, "\ufeff#/* \r\n"), func(c rune) bool { return strings.ContainsRune(delimiters, c) })
}

var smallWords = []string{"the", "and", "of", "is", "are", "it", "in", "as", "from", "for", "with", "by"}

// isProse reports whether text has a small word or a number, which a list of names would not.
func isProse(text string) bool {
	return slices.ContainsFunc(strings.Fields(strings.ToLower(text)), func(word string) bool {
		return slices.Contains(smallWords, word) || isShortNumber(word)
	})
}
