package notation

import (
	"cmp"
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
	case !t.calls(values, part.Line):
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
	return late.err == nil || areNames(wordsOf(line), ' ')
}

// assign fills part from the clauses of a statement. With no name, about four numbers are the
// next row of a grid, and two are the cursor of the board before them.
func (t *typedReader) assign(part *Record, clauses []clause) (err error) {
	for _, c := range clauses {
		items, _ := unwrap(c.values)
		numbers, _ := flatten(nil, items)
		switch n, cells := max(len(items), len(numbers)), (t.draft.has & board).size(); {
		case c.name != "":
			if cells > 0 && c.role&board == 0 && !sameSerial(c.name, t.variables[board].name) {
				err = errorAbout(c.name, "%q is numbered for another board; give each board its cursor before the next")
			}
			t.variables[c.role] = c
		case len(items) > 0 && items[0].kind == closed && holdsBoard(items[0].text):
		case n == 2 && cells == 0 && len(numbers) == 2:
			c.role, err = cursor, errors.New("these two numbers follow no board; put the cursor after its board, or name it with r and c")
		case n == 2 && cells > 0, n == 3 && cells == 16:
			c.role = cursor
		case n >= 3 && n <= 5 && len(clauses) == 1:
			c.role = 0xf << (cells % 16)
		}
		if err = cmp.Or(err, part.setClause(c)); err != nil {
			if part.has == 0 && holdsBoard(t.text[:t.offset]) {
				part.has = board
			}
			return err
		}
	}
	if clauses != nil && part.has == board|cursorRow && clauses[0].name == "" {
		err, part.has = part.lacks(), position
	}
	return err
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
	if d.has == 0 {
		d.Line, t.opens = part.Line, part.has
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
	if d.has&board != 0 && d.has&cursor == cursor && (d.has&board == board || t.opens&board != 0) {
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

// calls gives the position of each call of solution among values, and reports whether there is any.
// The rest is passed over, unless it has a board or mentions a part of a position.
func (t *typedReader) calls(values []value, line int) bool {
	all, rest := callsIn(values)
	for _, arguments := range all {
		record := t.newRecord(line)
		for i, a := range arguments {
			if v := t.variables[columnOf(a.text).role]; a.text == strings.TrimSuffix(v.name, "[4][4]") && !isName(arguments, i) {
				arguments[i] = value{token{kind: opener, text: a.text}, v.values}
			}
		}
		err := record.set(position, arguments)
		if holdsBoard(rest) || slices.ContainsFunc(wordsOf(rest), func(w string) bool { return columnOf(w).role&anyPart != 0 }) {
			err = errorAbout(rest, "%q beside the call may change the position, and no code is run; write the values in the call")
			clear(t.variables)
		} else if (t.draft.has|t.given.has)&^record.has&faceUp != 0 {
			err = errors.New("face_up has been set, but this call does not pass it; add it to the call")
		}
		if err == nil && t.draft.has&board != 0 && !slices.Equal(t.draft.numbers[:4], record.numbers[:4]) {
			t.drop()
		}
		if err != nil || t.given.has == 0 || record.has != t.given.has || record.numbers != t.given.numbers {
			t.give(record, err)
		}
		t.draft, t.given, t.refused = Record{}, Record{}, false
	}
	return all != nil
}

// callsIn returns the arguments of each call of solution among values, and the text of all else.
func callsIn(values []value) (calls [][]value, rest string) {
	for i, v := range values {
		switch inner, text := callsIn(v.items); {
		case i > 0 && v.mark == '(' && isSolution(values[i-1].token):
			calls = append(calls, v.items)
		case v.kind == opener:
			calls, rest = append(calls, inner...), rest+text
		case v.kind != closed || holdsBoard(v.text):
			rest += v.text + " "
		}
	}
	return calls, rest
}
