package notation

import (
	"cmp"
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"example.com/cardmatch/internal/phrase"
)

// A Record is a position as it was written. It may yet break the rules: see [PositionOf].
type Record struct {
	Line    int    // where it starts
	Keys    string // the field "keys": a table's field, what a JSON string holds, or other JSON as written
	HasKeys bool

	Row             // of broken JSON, only the first line
	Header  *Header // of a table
	IsJSON  bool
	Members []Member // of a JSON object that is well formed, in order

	numbers numbers
	has     role // which of them have been given
}

// numbers are the grid rows; then the row and column of the cursor, and of the face-up card.
type numbers [5][4]int

// lacks returns an error if some part is missing.
func (r *Record) lacks() error {
	missing := position &^ r.has
	if r.has&faceUp != 0 {
		missing |= faceUp &^ r.has
	}
	switch {
	case missing == 0:
		return nil
	case missing&board != 0 && r.has&board != 0:
		return fmt.Errorf("the grid has %s; it needs 4", phrase.Count((r.has&board).size()/4, "row"))
	}
	return fmt.Errorf("%v is missing; a position looks like %s, and face_up=ROW,COL may follow on that line", missing, example)
}

// put sets the numbers of a role.
func (r *Record) put(part role, numbers ...int) error {
	twice, first := r.has&part, bits.TrailingZeros32(uint32(part))
	r.has |= part & anyPart
	switch {
	case twice != 0:
		return fmt.Errorf("%v is given twice; give each position once, on a line of its own", twice)
	case len(numbers) == 0:
		return fmt.Errorf("%v is empty; fill it in", part)
	case len(numbers) != part.size():
		return fmt.Errorf("%v has %s; it needs %d", part, phrase.Count(len(numbers), "number"), part.size())
	}
	for i, n := range numbers {
		r.numbers[(first+i)/4][(first+i)%4] = n
	}
	return nil
}

// setText takes a field of a table or of an object.
func (r *Record) setText(part role, text string) error {
	switch {
	case part == keys:
		r.Keys, r.HasKeys = text, true
		return nil
	case part&anyPart == 0 || r.setPlain(part, text):
		return nil
	}
	values, err := parse(text)
	if err != nil {
		return err
	}
	return r.set(part, values)
}

// set takes the values of one role. Those of a position, a cursor or a card may have names of their own.
func (r *Record) set(part role, values []token) error {
	quick := part&position != 0 && len(values) == 1 && r.setPlain(part, values[0].text)
	if quick {
		return nil
	}
	items, err := unwrap(values)
	switch {
	case err != nil:
		return err
	case part&position == 0 && isNone(items):
		return nil
	case part == nearFaceUp:
		return errors.New("a name speaks of a face-up card, but is not face_up, face_up_row or face_up_col; rename it")
	case part&cursor == cursor && hasNames(items):
		return r.setNamed(items)
	case part == faceUp && hasNames(items): // {"row": 0, "col": 3} is written as a cursor is
		var card Record
		err = card.setNamed(items)
		if err != nil || card.has != cursor {
			return errors.New("the face-up card needs a row and a column; write [row, col], or name them row and col")
		}
		return r.put(faceUp, card.numbers[4][:2]...)
	}
	numbers, err := flatten(make([]int, 0, position.size()), items)
	switch {
	case part == position:
		return cmp.Or(err, r.putInOrder(numbers, len(items) < len(numbers)))
	case part == answer && len(numbers) == 1:
		return err
	}
	return cmp.Or(err, r.put(part, numbers...))
}

// isNone reports whether values are how some language or database writes that there is no value.
func isNone(values []token) bool {
	text := ""
	for _, v := range values[:min(len(values), 4)] {
		text += cmp.Or(strings.ToLower(v.text), ",")
	}
	return slices.Contains([]string{"", "null", "none", "nil", "undefined", "false", "na", "nan", "<na>", "n/a", `\n`}, text)
}

// setNamed takes values with names. Keys in quotes are JSON's, so others such as "id" do not matter.
func (r *Record) setNamed(values []token) (err error) {
	if members := appendMembers(nil, values); areMembers(members, values) {
		return r.setMembers(members, layoutOf(members), anyPart)
	}
	for _, c := range clausesOf(values) {
		err = cmp.Or(err, r.setClause(c))
	}
	return err
}

// putInOrder takes a board, and its cursor if that follows. In "BOARD,1,0,14" the 14 is the
// expected answer. In "BOARD,0,1,2" the 0 may be an index and the 2 a column, so that is refused,
// unless the board is empty. So are 19 numbers with no brackets to show where the board is.
func (r *Record) putInOrder(numbers []int, bracketed bool) error {
	n := len(numbers)
	if n == 19 && bracketed && (numbers[18] > 3 || slices.Max(numbers[:16]) == 0) {
		n = 18
	}
	if n != 16 && n != 18 {
		return fmt.Errorf("this has %s; a position has 16 cells, a row and a column, and other columns need a header", phrase.Count(n, "number"))
	}
	return r.put(1<<n-1, numbers[:n]...)
}

// A clause is some values, with the name that stands before them if there is one.
type clause struct {
	name   string
	role   role
	values []token
}

func (r *Record) setClause(c clause) error {
	if c.role&^keys == 0 {
		return errorAbout(c.name, "%q is no name for a part of a position, and might change it; the names are board, r, c and face_up")
	}
	return r.set(c.role, c.values)
}

// clausesOf parts values at each name that "=" or ":" follows, and at an arrow.
func clausesOf(values []token) []clause {
	clauses := []clause{{role: position}}
	for i, v := range values {
		switch last := &clauses[len(clauses)-1]; {
		case v.kind == arrow:
			clauses = append(clauses, clause{name: v.text, role: answer})
		case isName(values, i):
			clauses = append(clauses, clause{name: v.text, role: columnOf(v.text).role})
		case v.kind == binder && last.name != "" && isEmpty(last.values): // in "r: int = 1", only a type stood before "="
			last.values = nil
		default:
			last.values = append(last.values, v)
		}
	}
	// "Input:" and "board:" may only announce what follows.
	return slices.DeleteFunc(clauses, func(c clause) bool { return c.values == nil && (c.role&board != 0 || c.role == cursor) })
}

func isEmpty(values []token) bool {
	items, err := unwrap(values)
	return len(items) == 0 && err == nil
}

func hasNames(values []token) bool {
	for i, v := range values {
		if v.kind == arrow || isName(values, i) {
			return true
		}
	}
	return false
}

func isName(values []token, i int) bool {
	return i+1 < len(values) && values[i+1].kind == binder && (values[i].kind == word || values[i].isString())
}
