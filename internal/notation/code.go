package notation

import (
	"fmt"
	"slices"
	"strings"
)

// maxVariables bounds the memory for a stream that keeps making up names.
const maxVariables = 256

// A program is what the lines of code so far have set up. No code is run: a variable's value
// is known from where it is set to a literal until another statement mentions it.
type program struct {
	variables    map[string]*variable
	unused       []result // boards that have no cursor unless a call gives them one
	loopReorders bool     // the last loop or function names a column before a row
	inCode       bool     // the last lines were code, so the next may be
	body         int      // lines that are indented by this much are inside a definition; or 0
}

type variable struct {
	text   string // of its value, or "" if that is not known
	line   int
	indent int
	hides  bool    // one of the same name from further out, until its function ends
	given  *fields // the position that it made with r and c, which its call does not give again
}

func (r *Reader) inBody() bool { return r.body > 0 && r.indent >= r.body }

func variableName(text string) string {
	text = strings.TrimSuffix(strings.TrimSuffix(strings.TrimLeft(text, "&* "), ".clone()"), ".copy()")
	return strings.TrimPrefix(strings.TrimPrefix(text, "self."), "this.")
}

// assign follows what a value that is no call of solution does to the variables.
func (r *Reader) assign(v *value) {
	name, b := variableName(v.name), v.bare()
	function := letters(member(v.head))
	if hasAnyPrefix(function, "print", "assert") || function == "log" { // they only look at their arguments
		return
	}
	r.forget(v.text)
	if name == "" || v.sign == '>' || !isNamed(v) && !v.isBoard {
		return
	}
	if r.variables == nil || len(r.variables) == maxVariables {
		r.variables = map[string]*variable{}
	}
	old, next := r.variables[name], &variable{line: v.line, indent: r.indent}
	next.hides = old != nil && r.inBody() && (old.hides || old.indent < r.indent)
	if !b.changed && !strings.Contains(name, ".") && (b.isBoard || b.kind == kindNumber || isPair(b)) {
		next.text = v.text
	}
	r.variables[name] = next
}

func (r *Reader) forget(text string) {
	for word := range strings.FieldsFuncSeq(text, notWord) {
		if v := r.variables[word]; v != nil {
			v.text = ""
		}
	}
}

// readOpening notes where a function, a block or a loop starts. It reports whether the record
// is the head of a function or a class, which is nothing else.
func (r *Reader) readOpening(rec *record) (isHead bool) {
	word := r.spelling(&rec.tokens[0])
	opens := rec.block || word == "def" || word == "async" || word == "class"
	isHead = opens && word != "if" && word != "for" && word != "while" && !opensBoard(rec.text)
	if opens && !r.inBody() {
		r.body, r.inCode = r.indent+1, true
	}
	if !isHead && word != "for" {
		return false
	}
	for _, v := range r.variables {
		if v.hides && isHead && rec.back(2).kind != tokenWord {
			v.text = ""
		}
	}
	// Parameters hide the variables of their names.
	names, _, _ := strings.Cut(strings.Replace(rec.text, " range ", " in ", 1), " in ")
	for word := range strings.FieldsFuncSeq(names, notWord) {
		delete(r.variables, word)
	}
	r.loopReorders = reorders(names)
	return isHead
}

// isCall reports whether v calls solution, or passes a board and more to another function.
func (r *Reader) isCall(v *value) bool {
	if v.open != '(' || v.head == "" || len(v.items) == 0 || v.role == roleBoard {
		return false
	}
	before, ok := strings.CutSuffix(strings.TrimRight(strings.ToLower(v.head), "0123456789"), "solution")
	if ok && strings.TrimRightFunc(before, isWord) == before {
		return !strings.HasSuffix(before, "int ") && !strings.HasSuffix(before, "new ") || strings.HasSuffix(before, "print ")
	}
	first := r.variables[variableName(v.items[0].text)]
	passesBoard := first != nil && opensBoard(first.text) || slices.ContainsFunc(v.items, func(v *value) bool { return v.bare().isBoard })
	return passesBoard && len(v.items) > 2 && !strings.HasPrefix(v.head, "print")
}

func (r *Reader) hasCall(items []*value) bool {
	return slices.ContainsFunc(items, func(v *value) bool { return r.isCall(v) || r.hasCall(v.items) })
}

// readCalls takes a statement that has calls in it. Around them only a face-up card matters,
// and whatever might be one.
func (r *Reader) readCalls(items []*value) {
	var around fields
	for i, v := range items {
		isCell := isPair(v) || v.kind == kindNumber && i+1 < len(items) && isNumber(items[i+1])
		isFaceUp := v.role == roleFaceUp || v.role == roleFaceRow || v.role == roleFaceCol
		switch {
		case isNamed(v) && (isFaceUp || isCell && v.role == noRole && v.name != ""):
			around.read(items[i : i+unnamed(items[i:])])
		case v.inside && v.name == "" && !r.hasCall(items[i:i+1]):
			around.fail(v.line, errTogether)
		}
	}
	r.walk(items, around)
}

// walk follows assignments and calls in the order in which they are written.
func (r *Reader) walk(items []*value, around fields) {
	for i, v := range items {
		switch {
		case r.isCall(v):
			r.readCall(v, around)
		case r.hasCall(items[i : i+1]):
			r.walk(v.items, around)
		default:
			r.assign(v)
			continue
		}
		r.forget(v.name)
	}
}

// readCall gives the position of one call. f is what its line says besides.
func (r *Reader) readCall(call *value, f fields) {
	args, name := call.items, ""
	if r.inCode && !r.loopReorders && !slices.ContainsFunc(args, r.isWritten) {
		return // its positions are those of the list that is looped over, or of its callers
	}
	for i := range args {
		if used := r.substitute(&f, args, i); args[i].inside {
			name = used
		}
	}
	f.read(args)
	if r.container().reorders {
		f.fail(call.line, errOrder)
	}

	// The call has the last word on the variables before it.
	d := &r.draft
	if f.has&hasFaceUp == 0 {
		f.add(&d.fields, d.has&hasFaceUp)
	}
	if d.has&hasBoard != 0 && (name == "" || variableName(d.name) != name) {
		r.setAside("?")
	}
	r.draft, r.order, r.inCode = draft{}, anyOrder, true
	r.unused = slices.DeleteFunc(r.unused, func(u result) bool { return u.name == name })
	if v := r.variables[name]; v != nil && v.given != nil {
		given := v.given
		v.given = nil
		sameCursor := f.coordinates[roleRow] == given.coordinates[roleRow] && f.coordinates[roleCol] == given.coordinates[roleCol]
		if given.err != nil || f.err == nil && sameCursor && f.has&^given.has == 0 {
			return
		}
	}
	r.emit(&f, call.line)
}

// isWritten tells an argument that the text gives from a parameter, or a part of one.
func (r *Reader) isWritten(v *value) bool {
	name := variableName(v.text)
	return v.kind != kindWords && (v.open != '[' || v.head == "") || r.variables[name] != nil || name == ""
}

// substitute puts its value in place of an argument that is a variable, and returns its name.
func (r *Reader) substitute(f *fields, args []*value, i int) string {
	arg := args[i]
	name := variableName(arg.bare().text)
	if arg.inside || name == "" || isDigit(name[0]) || strings.ContainsFunc(name, notWord) || arg.isNone() {
		return ""
	}
	place := noRole
	if isNamed(arg) {
		place = arg.role
	} else if args[0].inside && i <= 2 {
		place = roleRow + role(i-1)
	}
	if named := roleOf(name); named != place && (named == roleRow || named == roleCol) && place.isField() {
		f.fail(arg.line, fmt.Errorf("%s stands where %v belongs", show(name), place))
	}
	v := r.variables[name]
	if v == nil || v.text == "" {
		if place.isField() || i == 0 && len(args) <= 3 {
			f.fail(arg.line, fmt.Errorf("%s has no known value here, and no code is run; write it out", show(name)))
		}
		return ""
	}
	if items, _ := parseText(v.text, v.line); len(items) == 1 {
		args[i] = items[0]
		args[i].sign, args[i].name, args[i].role = arg.sign, arg.name, place
	}
	return name
}

// setAside ends the draft, since a board of another name has come. If the draft is only a
// named board, a later call may still use it.
func (r *Reader) setAside(other string) {
	d := &r.draft
	if other == "" || d.name == "" || d.name == other || d.err != nil || d.has != hasBoard && d.doubt.err == nil {
		r.endDraft()
		return
	}
	r.addUnused(d.name, d.start)
	*d = draft{}
}

func (r *Reader) addUnused(name string, line int) {
	if len(r.unused) == maxVariables {
		r.refuseUnused()
	}
	r.unused = append(r.unused, result{line: line, err: errNoCursor, name: variableName(name)})
}

func (r *Reader) refuseUnused() {
	r.results, r.found = append(r.results, r.unused...), r.found || len(r.unused) > 0
	r.unused = r.unused[:0]
}

// isStatement reports whether a record that gives no position is a line of a program, and
// not a damaged position or a stray remark.
func (r *Reader) isStatement(rec *record, items []*value) bool {
	v, word := items[0], r.spelling(&rec.tokens[0])
	switch {
	case hasAnyPrefix(word, `"""`, "'''"):
		return true
	case opensBoard(rec.text) || rec.tokens[0].kind == tokenNumber:
		return false
	case rec.block || word == "@" || isKeyword(word) && len(rec.tokens) > 1:
		return true
	case !r.inCode && !r.isFirst():
		return false
	case isNamed(v): // an assignment, but not of a field or what might be one
		isCell := isPair(v) || v.kind == kindNumber && (v.role.isField() || len(items) > 1 && isNumber(items[1]))
		return v.sign == '=' && v.name != "" && v.kind != kindEmpty && !isCell
	}
	calls := v.head != "" && !strings.HasPrefix(v.text[len(v.head):], " ")
	return calls || isKeyword(word) || rec.back(1).is(tokenSeparator, ';') || strings.Contains(v.text, "=")
}
