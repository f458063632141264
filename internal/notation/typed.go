package notation

import (
	"errors"
	"slices"
	"strings"
)

var errLateHeader = errors.New("this header comes after positions that have none; keep each format in a file of its own")

// A typedReader reads statements, each of which is a position or a part of one. A position
// ends with the statement that gives it both a board and a cursor.
type typedReader struct {
	*reader
	draft   Record // the parts so far
	refused bool   // the draft has had its error, and only waits for its other parts
	apart   bool   // a blank line is before the draft, and none is inside it

	opens, lastOpens role // the first part of the draft, and of the position before it

	variables map[role]clause // the last assignment of each part
	given     Record          // what they have given, which their first call does not give again
}

// readTyped reads statements to the end of the input.
func (r *reader) readTyped() {
	t := &typedReader{reader: r, variables: map[role]clause{}}
	for r.begin() {
		if t.draft.has == 0 && r.takePlain() {
			t.lastOpens, t.apart = board, false
		} else if r.skipDecoration() {
			if t.draft.has&board != 0 && t.opens&board == 0 { // the rest of its cursor would be the next one's
				t.drop()
			}
			t.apart = t.draft.has == 0
		} else {
			t.statement()
		}
	}
	t.drop()
}

func (t *typedReader) statement() {
	part := Record{Line: t.line}
	values, err := t.values('\n', 0)
	text := t.text[:t.offset]
	switch {
	case err != nil:
		part.has = board
		t.add(&part, err)
		t.skipBroken(indentOf(text))
	case t.isLateHeader(values):
		if t.drop(); len(values) > 0 {
			t.give(&part, errLateHeader)
		}
		t.readTable(refusedTable(part.Line, errLateHeader))
	case !strings.Contains(text, "solution") || !t.calls(values, part.Line):
		t.add(&part, t.assign(&part, clausesOf(values)))
	}
}

// isLateHeader reports whether the statement just read names columns, which the lines below may
// follow. A comment does only if it gives them another order.
func (t *typedReader) isLateHeader(values []value) bool {
	defer t.goBack(t.place)
	if slices.ContainsFunc(values, func(v value) bool { return v.kind == binder || v.kind == opener }) {
		return false
	}
	t.place = t.start
	line, late := t.restOfLine(), t.tryHeader()
	if len(values) == 0 {
		return late.err == nil && !late.inOrder()
	}
	return late.err == nil || late.namesCells() || areNames(wordsOf(line), ' ')
}

// assign fills part from the clauses of a statement.
func (t *typedReader) assign(part *Record, clauses []clause) error {
	for _, c := range clauses {
		if c.name != "" {
			t.variables[c.role] = c
		} else if c.role == position {
			c.role = t.roleOf(c.values)
		}
		switch err, hasBoard := part.setClause(c), t.draft.has&board != 0; {
		case err != nil:
			if part.has == 0 && holdsBoard(t.text[:t.offset]) {
				part.has = board
			}
			return err
		case c.name == "" && c.role == cursor && !hasBoard:
			return errors.New("these two numbers follow no board; put the cursor after its board, or name it with r and c")
		case hasBoard && c.role&board == 0 && !sameSerial(c.name, t.variables[board].name):
			return errorAbout(c.name, "%q is numbered for another board; give each board its cursor before the next")
		}
	}
	if part.has == board|cursorRow && clauses[0].name == "" { // no later line gives the column
		err := part.lacks()
		part.has = position
		return err
	}
	return nil
}

// roleOf returns what values with no name are. About four are the next row of a grid, and two a cursor.
func (t *typedReader) roleOf(values []value) role {
	items, _ := unwrap(values)
	numbers, _ := flatten(nil, items)
	n, cells := max(len(items), len(numbers)), (t.draft.has & board).size()
	switch {
	case n == 0 || items[0].kind != number && holdsBoard(t.text[:t.offset]):
		return position
	case n == 2 && (cells > 0 || len(numbers) == 2), n == 3 && cells == 16:
		return cursor
	case n >= 3 && n <= 5:
		return firstRow << (cells % 16)
	}
	return position
}

// sameSerial reports whether two names end in the same number, if both end in one.
func sameSerial(a, b string) bool {
	_, m := splitName(a)
	_, n := splitName(b)
	return m == n || min(m, n) < 0
}

// add joins a statement's part to the draft, or starts another if they cannot be of one position.
// Each position opens as the last one did, unless blank lines show where it does: otherwise one
// lost line would give every later board its neighbour's cursor.
func (t *typedReader) add(part *Record, err error) {
	d := &t.draft
	reopens := part.has&t.lastOpens != 0 && d.has&t.lastOpens == 0 && !t.apart
	if d.has&part.has != 0 || part.has&position == position || reopens {
		t.drop()
	}
	if d.has == 0 && part.has != 0 {
		d.Line, t.opens, t.given = part.Line, part.has, Record{}
	}
	for i := range 20 {
		if part.has>>i&1 != 0 {
			_ = d.put(1<<i, part.numbers[i/4][i%4]) // it cannot be there yet
		}
	}
	if err != nil {
		t.give(part, err)
		t.refused = d.has != 0
		clear(t.variables) // the statement may have changed them
	}
	endsGrid := t.opens&board != 0 && d.has&cursor == cursor // even if it has too few rows
	if d.has&position == position || endsGrid {
		if !t.refused {
			t.given, t.lastOpens = *d, t.opens&-t.opens
		}
		t.drop()
	}
}

// drop ends the draft, with its position or with what it lacks.
func (t *typedReader) drop() {
	if t.draft.has != 0 {
		if t.apart = false; !t.refused {
			t.give(&t.draft, nil)
		}
	}
	t.draft, t.refused = Record{}, false
}
