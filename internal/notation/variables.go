package notation

import (
	"errors"
	"strings"
)

// calls gives the position of each call of solution in a statement, and reports whether there is
// any. The rest is passed over, unless it has a board or mentions a part of a position.
func (t *typedReader) calls(values []value, line int) bool {
	all, rest := callsIn(values)
	for _, arguments := range all {
		given := t.given
		if !t.substitute(arguments) {
			given = Record{}
		}
		record := t.newRecord(line)
		err := record.set(position, arguments)
		switch {
		case mentions(rest, anyPart):
			err = errorAbout(rest, "%q beside the call may change the position, and no code is run; write the values in the call")
			clear(t.variables)
		case (t.draft.has|given.has)&faceUp&^record.has != 0:
			err = errors.New("face_up has been set, but this call does not pass it; add it to the call")
		case err == nil && t.draft.has&board != 0 && t.draft.grid() != record.grid():
			t.drop() // the call does not use the board that is waiting
		}
		if err != nil || given.has == 0 || record.has != given.has || record.numbers != given.numbers {
			t.give(record, err)
		}
		t.draft, t.given, t.refused = Record{}, Record{}, false
	}
	return all != nil
}

// substitute puts values in place of the variables among arguments, and reports whether there are any.
func (t *typedReader) substitute(arguments []value) (found bool) {
	for i, a := range arguments {
		v, known := t.variables[columnOf(a.text).role]
		if known && a.text == strings.TrimSuffix(v.name, "[4][4]") && !isName(arguments, i) {
			arguments[i], found = value{token{kind: opener, text: a.text}, v.values}, true
		}
	}
	return found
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
