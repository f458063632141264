package notation

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

// A typedReader reads statements, each of which is a position, a part of one, or a call. A
// position ends with the statement that gives it both a board and a cursor.
type typedReader struct {
	*reader
	draft   Record // the parts so far
	refused bool   // the draft has had its error, and only waits for its other parts

	// After "r = 1, c = 0, board = A", a lone "board = B" has lost its cursor, and must not take the
	// "r = 0" below it. So each position opens with the same part as the last, or after a blank line.
	opens, lastOpens role // the first part of the draft, and of the position before it
	apart            bool // a blank line is before the draft, and none is inside it

	variables map[role]clause // the last assignment of each part
	given     Record          // what they have given, which their first call does not give again
}

// readTyped reads statements to the end of the input.
func (r *reader) readTyped() {
	t := &typedReader{reader: r, variables: map[role]clause{}}
	r.typed = true
	for r.begin() {
		switch {
		case t.draft.has == 0 && r.takePlain():
			t.lastOpens, t.apart = board, false
		case isDecoration(r.restOfLine()):
			r.skipLine()
			// "c = 0", "board = A" and a blank line: an "r = 1" below that belongs to the next board.
			if t.draft.has&board != 0 && t.opens&board == 0 {
				t.drop()
			}
			t.apart = t.draft.has == 0
		default:
			t.statement()
		}
	}
	t.drop()
}

func (t *typedReader) statement() {
	part := Record{Line: t.line}
	values, err := t.values(nil, '\n')
	text := t.taken()
	part.Text = strings.TrimSpace(text)
	if err != nil {
		part.has = board
		t.add(&part, err)
		t.skipBroken(indentOf(text))
		return
	}
	if arguments, alone := callIn(text); arguments.kind == closed {
		t.call(&part, arguments, alone)
		return
	}
	err = t.assign(&part, clausesOf(values))
	if len(values) == 0 && !isLegend(text, nil) || err != nil {
		t.guess(text)
	}
	if err != nil && part.has == 0 && holdsBoard(text) {
		part.has = board
	}
	t.add(&part, err)
}

// assign fills part from the clauses of a statement.
func (t *typedReader) assign(part *Record, clauses []clause) error {
	for _, c := range clauses {
		if c.name != "" {
			t.variables[c.role] = c
		} else if c.role == position {
			c.role = t.roleOf(c.values)
			clear(t.variables) // the line above may have been "board ="
		}
		if c.role == board && len(c.values) > 2 && count(c.values) == position.size() { // "board = BOARD,1,0"
			c.role = position
		}
		err, hasBoard := part.setClause(c), t.draft.has&board != 0
		switch {
		case t.refusal != nil && (c.name == "" || c.role&cursor == cursor): // only names would settle the order
			return t.refusal
		case err != nil:
			return err
		case c.name == "" && c.role == cursor && (!hasBoard || t.draft.has&cursor != 0):
			return errors.New("these two numbers follow no board; put the cursor after its board, or name it with r and c")
		case hasBoard && c.role&board == 0 && !sameSerial(c.name, t.variables[board].name):
			return errorAbout(c.name, "%q is numbered for another board; give each board its cursor before the next")
		}
	}
	return nil
}

// roleOf returns what values with no name stand in place of. Only four are a good row of a
// grid, and two a good cursor, but "3 0 0" still counts as a bad row, so that it shifts no others.
func (t *typedReader) roleOf(values []token) role {
	items, _ := unwrap(values)
	n, cells := count(items), (t.draft.has & board).size()
	switch {
	case n == 6 && cells > 0: // "3 0 1 0,1,0" ends a grid
		return firstRow<<12 | cursor
	case n < 2 || n > 5 || items[0].kind == word && cells == 0:
		return position
	case n == 2, n == 3 && cells == 16:
		return cursor
	}
	return firstRow << (cells % 16)
}

// count returns how many numbers some values have, or would have if all were good.
func count(values []token) int {
	numbers, _ := flatten(nil, values)
	return max(len(values), len(numbers))
}

// sameSerial reports whether two names end in the same number, if both end in one.
func sameSerial(a, b string) bool {
	_, m := splitName(a)
	_, n := splitName(b)
	return m == n || min(m, n) < 0
}

// add joins a statement's part to the draft, or starts another if they cannot be of one position.
func (t *typedReader) add(part *Record, err error) {
	d := &t.draft
	reopens := part.has&t.lastOpens != 0 && d.has&t.lastOpens == 0 && !t.apart
	if d.has&part.has != 0 || part.has&position == position || reopens {
		t.drop()
	}
	if d.has == 0 && part.has != 0 {
		d.Line, t.opens, t.given = part.Line, part.has, Record{}
		t.lastOpens = cmp.Or(t.lastOpens, t.opens&-t.opens)
	}
	for i := range 20 {
		d.numbers[i/4][i%4] += part.numbers[i/4][i%4] // one of the two is 0
	}
	if part.has != 0 {
		d.has, d.Text = d.has|part.has, strings.TrimSpace(d.Text+"\n"+part.Text)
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
	if t.draft.has != 0 && !t.refused {
		t.give(&t.draft, nil)
	}
	t.apart = t.apart && t.draft.has == 0
	t.draft, t.refused = Record{}, false
}

// call gives the position of a call of solution, whose arguments may be variables.
func (t *typedReader) call(record *Record, brackets token, alone bool) {
	arguments, err := parse(brackets.contents())
	var used role
	for i, a := range arguments {
		v, known := t.variables[columnOf(a.text).role]
		if known && a.text == strings.TrimSuffix(v.name, "[4][4]") && !isName(arguments, i) {
			arguments[i], used = enclose(v.values), used|v.role
		}
	}
	err = cmp.Or(err, record.set(position, arguments))
	if !alone {
		err = errors.New("what stands beside the call may change the position, and no code is run; write the values in the call, on a line of its own")
		clear(t.variables)
	} else if (t.draft.has|t.given.has)&faceUp&^record.has != 0 && used != 0 {
		err = errors.New("face_up has been set, but this call does not pass it; add it to the call")
	} else if err == nil && t.draft.has&board&^used != 0 {
		t.drop() // the call does not use the board that is waiting
	}
	repeats := used != 0 && record.has == t.given.has && record.numbers == t.given.numbers
	if err != nil || !repeats {
		t.give(record, err)
	}
	t.draft, t.given, t.refused = Record{}, Record{}, false
}

// enclose returns values as one, in brackets.
func enclose(values []token) token {
	var text strings.Builder
	for _, v := range values {
		text.WriteString(v.text + " ")
	}
	return token{closed, '(', "(" + text.String() + ")"}
}

// callIn returns the brackets of the first call of solution in a statement, if there is one.
// The call is alone unless the rest has another, or a part of a position, as "for r in" has.
func callIn(statement string) (brackets token, alone bool) {
	if !strings.Contains(statement, "solution") {
		return token{}, false
	}
	s, run, alone := sourceOf(statement), 0, true
	for t := s.next(); t.kind != end; t = s.next() {
		isCall := isSolution(t) && s.peek().mark == '('
		if isCall && brackets.kind == end {
			brackets, _ = s.value(s.next())
			continue
		}
		run = t.extend(run)
		if isCall || t.kind == division || run >= boardRun || t.kind == word && slices.ContainsFunc(wordsOf(t.text), namesPart) {
			alone = false
		}
	}
	return brackets, alone
}
