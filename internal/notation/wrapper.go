package notation

import (
	"errors"
	"slices"
	"strings"
)

// A wrapper is a JSON object around arrays of positions, as in {"version": 2, "cases": [...]}.

// isWrapper reports whether an object holds an array of positions, and is not a bad record
// with such a member, as {"board": null, "r": 1, "c": 0, "history": [...]} is.
func isWrapper(members []Member) bool {
	h := layoutOf(members)
	isRecord := h.has&board != 0 && h.hasColumn(cursorRow) && h.hasColumn(cursorCol) || slices.ContainsFunc(members, isBoard)
	return !isRecord && slices.ContainsFunc(members, func(m Member) bool { return listsPositions(m.Value) })
}

func isBoard(m Member) bool {
	return columnOf(m.Name).role&board != 0 && longestRun(m.Value) >= mostOfABoard && !listsPositions(m.Value)
}

// listsPositions reports whether some JSON, perhaps cut short at the limit, is an array of positions.
func listsPositions(text string) bool {
	s := sourceOf(text)
	if !s.startsList(s.next()) {
		return false
	}
	items, err := s.values(nil, ']')
	return slices.ContainsFunc(items, mayBeRecord) || err != nil && len(items) == 1 // a first record that is too large tells nothing
}

// mayBeRecord reports whether an item names a board or has about as many numbers as a position.
// So {"cards": BOARD} is refused, while {"row": 1, "col": 2} is passed over.
func mayBeRecord(item token) bool {
	values, _ := sourceOf(strings.TrimPrefix(item.text, "{")).values(nil, '}')
	run := longestRun(item.text)
	return layoutOf(appendMembers(nil, values)).named(synonym)&board != 0 || boardRun <= run && run <= 19
}

// wrapper reads the arrays of records in an object. Its other members do not matter.
func (j *jsonReader) wrapper() {
	j.named, j.wrapped = true, true
	var key token
	j.until('}', func(first token) {
		inside := j.place
		v, err := j.value(first)
		switch {
		case listsPositions(v.text):
			j.goBack(inside)
			j.array()
		case isBoard(Member{Name: key.text, Value: v.text}): // so it was one large record after all
			j.give(j.newRecord(inside.line), errTooLong)
		case errors.Is(err, errOpen):
			j.give(j.newRecord(inside.line), err)
		case err != nil || j.offset > maxRecord:
			j.skipLarge(false)
		case v.isString():
			key = v
		}
	})
	j.wrapped = false
}
