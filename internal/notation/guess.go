package notation

import (
	"slices"
	"strings"
)

// guess looks at a comment, or at a record that has failed. If it may name other columns than
// those in force, the rows below may follow it, so they are all refused. It can do nothing else.
func (r *reader) guess(text string) {
	if r.refusal == nil && mayNameColumns(text) {
		r.refuseBelow(errorAbout(text, "%q may name other columns, so no row below it is read; "+
			"give each file one header, with the names board, r and c, or reword a remark"))
	}
}

func (r *reader) refuseBelow(cause error) {
	r.refusal, r.refusedAt = &Error{Line: r.start.line, Err: cause}, r.sent
}

func mayNameColumns(text string) bool {
	words, items := wordsOf(strings.ToLower(text)), itemsOf(text, ",;|\t，；")
	isList := len(items) >= 3
	if len(items) == 1 {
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
	case slices.ContainsFunc(items, hasNumber): // "# seed 1"
		return false
	case sourceOf(text).next().kind != lineEnd: // no comment: "cards,a,b" or "id,position", but not "NA,NA,NA"
		differ := len(slices.Compact(slices.Sorted(slices.Values(items)))) == len(items)
		return len(items) >= 3 && differ || slices.ContainsFunc(itemsOf(text, ",;|\t，；"), namesPart)
	case isList: // "# id,board,a,b" or "# cards,j,i", but not "# easy, small, new"
		return slices.ContainsFunc(items, namesPart) || hasTwins(items)
	}
	// "# board left top" or "# cards j i", but not "# my first board" or "# board is empty"
	return len(items) >= 3 && !isProse(text) && (len(items) == 3 && namesPart(items[0]) && !namesPart(items[1]) || hasTwins(items))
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
	return first(cursorRow, "y", "down"), first(cursorCol, "x", "across")
}

// hasTwins reports whether two neighbours differ in one letter, as j and i do, or cx and cy.
func hasTwins(items []string) bool {
	for i := 1; i < len(items); i++ {
		a, b := []rune(items[i-1]), []rune(items[i])
		n := len(a)
		if n == len(b) && items[i-1] != items[i] && (slices.Equal(a[1:], b[1:]) || slices.Equal(a[:n-1], b[:n-1])) {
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

func hasNumber(text string) bool { return longestRun(text) > 0 }
