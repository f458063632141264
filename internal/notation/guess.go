package notation

import (
	"slices"
	"strings"
)

// takeComment moves past a line that is only a comment.
func (r *reader) takeComment() {
	r.next()
	if !isLegend(r.taken(), r.header) {
		r.guess(r.taken())
	}
}

// guess looks at a comment, or at a record that has failed. If it may name other columns than
// those in force, the rows below may follow it, so they are all refused. It can do nothing else.
func (r *reader) guess(text string) {
	if r.refusal == nil && mayNameColumns(text) {
		r.refusal, r.refusedAt = r.errorHere(errorAbout(text, "%q may name other columns, so no row below it is read; "+
			"give each file one header, with the names board, r and c, or reword a remark")), r.sent
	}
}

// mayNameColumns is the guess. A line that it wrongly suspects costs a refusal, and never a wrong number.
func mayNameColumns(text string) bool {
	words, items := wordsOf(text), itemsOf(text, ",;|\t，；")
	hasKnownField, isList := slices.ContainsFunc(items, namesPart), len(items) > 1
	if !isList {
		items = itemsOf(text, " \u00a0")
	}
	row, column := coordinatesIn(words)
	switch {
	case newLayout(words).namesCells(): // "# cell0,cell1,...,x,y"
		return true
	case holdsBoard(text): // a position, even in a comment
		return false
	case column >= 0 && (row >= 0 || strings.Contains(words[column], "col")): // "# cards x y", "# column first"
		return true
	case len(items) >= 3 && hasTwins(items) && !isProse(text): // "# cards j i", but not "# keep it as it is"
		return true
	case longestRun(text) > 0: // "# seed 1"
		return false
	case sourceOf(text).next().kind != lineEnd: // no comment: "id,position" or "cards,left,top", but not "NA,NA,NA"
		return hasKnownField || len(slices.Compact(slices.Sorted(slices.Values(items)))) >= max(len(items), 3)
	case isList: // "# id,board,left,top", but not "# easy, small, new"
		return hasKnownField && len(items) >= 3
	}
	// "# board left top", but not "# my first board", "# board is empty" or the heading "# Board test cases"
	isHeading := len(items) == 3 && items[0] != strings.ToLower(items[0]) && items[1] == strings.ToLower(items[1])
	return len(items) == 3 && namesPart(items[0]) && !isProse(text) && !isHeading
}

// isLegend reports whether a comment speaks of the usual order, as "# board, r, c" and "# cursor (row, col)"
// do, and the header, if any, has it. Among other columns only prose will do, as in "# r and c count from 0".
func isLegend(text string, h *Header) bool {
	words := wordsOf(text)
	row, column := coordinatesIn(words)
	switch {
	case row < 0 || column < row || columnOf(words[row]).role != cursorRow:
		return false
	case h != nil && !h.isPlain():
		return h.inOrder() && isProse(text)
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
