package notation

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

var (
	errNotText  = errors.New("this is not UTF-8; save the file as UTF-8 text, such as CSV or JSON")
	errNotJSON  = errors.New(`this is not JSON; a position looks like {"board": [[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]], "r": 1, "c": 0}`)
	errNoHeader = errors.New("a table needs a header above its rows, such as board,r,c")
	errOrder    = errors.New("the columns are named apart from their values, and may be in another order; give each position the keys board, r and c")
	errOpenList = errors.New("the list of positions is never closed; the input may be cut short")
)

func isText(text string) bool { return utf8.ValidString(text) && !isBinary(text) }

// isBinary looks for the control characters that no text file has.
func isBinary(text string) bool {
	return strings.ContainsFunc(text, func(c rune) bool { return c < '\a' })
}

// A container is an open bracket around records.
type container struct {
	closer   byte
	isList   bool // each element is a position; if not, it has positions among other things
	reorders bool // the text around it may name its elements' values in another order
}

func (r *Reader) container() container {
	if len(r.containers) == 0 {
		return container{}
	}
	return r.containers[len(r.containers)-1]
}

// readRecord takes the next record of JSON, code or typed text.
func (r *Reader) readRecord() {
	around, rec := r.container(), r.cut()
	var f fields
	isJSON := rec.isObject(0) && rec.err == nil && r.Format != Text
	if isJSON {
		isJSON = r.objects.read(&f, r.in.rest()[rec.tokens[0].start:rec.back(1).end])
	}
	size, results := rec.size, len(r.results)
	switch {
	case size == 0 && around.closer != 0: // the record stopped at once, at the container's end
		r.containers = r.containers[:len(r.containers)-1]
		_, size = r.in.char(0)
	case isJSON:
		r.emitWhole(&f, rec.tokens[0].line)
	case rec.isContainer() && len(r.containers) < maxDepth:
		outer := rec.tokens[rec.outer]
		r.containers = append(r.containers, container{closerOf(outer.char), rec.isList, around.reorders || reorders(rec.text)})
		r.inCode, size = r.inCode || rec.outer > 0, outer.end
	case rec.err != nil:
		size = r.readBroken(rec)
	case len(rec.tokens) == 0:
		r.gap = r.gap || !r.in.midLine
	default:
		r.readStatement(rec, rec.parse())
		r.gap = false
	}
	for i := results; i < len(r.results) && !isJSON; i++ {
		if res := &r.results[i]; res.err != nil && res.line >= r.in.line && !isText(rec.uncommented()) {
			res.err = errNotText
		}
	}
	r.in.skip(size)
}

// isContainer reports whether the record has positions inside it, and is not one itself.
func (rec *record) isContainer() bool {
	if rec.positions < 2 || !rec.isObject(rec.outer) {
		return rec.positions >= 2
	}
	if rec.err != nil { // a line of JSON that was cut short does not hold the lines after it
		return rec.resume == 0 || errors.Is(rec.err, errTooLong)
	}
	items := (&parser{text: rec.text, tokens: rec.tokens[rec.outer+1:]}).items()
	return !slices.ContainsFunc(items, func(v *value) bool { return v.role == roleBoard && v.bare().isBoard })
}

// uncommented returns a record's text as far as it has tokens.
func (rec *record) uncommented() string { return rec.text[:min(rec.back(1).end, len(rec.text))] }

// readBroken takes a record that is too long, or whose brackets or quotes do not match. It
// returns how far off the next one starts.
func (r *Reader) readBroken(rec *record) (size int) {
	f, cells, tooLong := fields{err: rec.err, line: rec.line}, countCells([]byte(rec.text)), errors.Is(rec.err, errTooLong)
	endsBlock := r.draft.start == 0 && hasAnyPrefix(strings.TrimSpace(rec.text), "}", ")")
	switch {
	case r.standsAlone(rec) || cells >= plainNumbers || tooLong || errors.Is(rec.err, errOpenComment):
		r.emitWhole(&f, r.in.line)
	case opensBoard(rec.text) || cells > 4 && r.draft.rows == 0:
		f.has = hasBoard
		r.addToDraft(&f, r.in.line)
	case r.inCode && (r.inBody() || endsBlock) && !strings.Contains(rec.text, "solution("):
		r.forget(rec.text)
	default:
		r.addJunk(rec.line, rec.err)
	}
	if len(rec.open) > 0 && r.in.starved {
		r.containers = nil // the one error covers all that is open
	}
	if len(rec.open) > 0 && len(rec.open) <= maxDepth && rec.resume > 0 {
		return rec.resume
	}
	r.discarding = tooLong
	if tooLong {
		return 0
	}
	return rec.size
}

// standsAlone reports whether a record has to be a whole position.
func (r *Reader) standsAlone(rec *record) bool {
	return len(r.containers) > 0 || r.inRow || r.Format == JSON || rec.isObject(0)
}

// readStatement takes a record whose brackets match.
func (r *Reader) readStatement(rec *record, items []*value) {
	around, alone, line := r.container(), r.standsAlone(rec), rec.tokens[0].line
	isHead := !alone && r.readOpening(rec)
	if isHead || len(items) == 0 {
		return
	}
	switch numbers := bareNumbers(items); {
	case len(items) == 1 && strings.Trim(items[0].text, "[ \n") == "]" && r.isFirst():
	case r.Format == JSON && around.closer == 0 && (len(items) > 1 || items[0].kind != kindList || items[0].head != ""):
		r.refuse(line, errNotJSON)
	case r.Format == Table && !r.inRow && !r.mayBeTitle():
		r.refuse(line, errNoHeader)
	case r.hasCall(items):
		r.readCalls(items)
	case around.closer != 0 && !around.isList && !slices.ContainsFunc(items, concernsPosition):
	case !alone && !r.inBody() && numbers != nil:
		r.readNumbers(numbers)
	default:
		var f fields
		f.read(items)
		if around.reorders && f.byOrder {
			f.fail(line, errOrder)
		}
		if alone || f.whole {
			r.emitWhole(&f, line)
		} else {
			r.readPartial(rec, items, &f)
		}
	}
}

// concernsPosition tells the values of a wrapper that cannot be passed over from the rest,
// such as a list of answers.
func concernsPosition(v *value) bool {
	if !v.inside {
		return v.role == roleFaceUp
	}
	return v.role == roleBoard || v.open == '"' || slices.ContainsFunc(v.items, holdsBoard)
}

// readPartial takes a line that is not a whole position by its form. f is what it gives.
func (r *Reader) readPartial(rec *record, items []*value, f *fields) {
	d, first := &r.draft, items[0]
	notPosition := func() error { return cmp.Or(f.err, fmt.Errorf("%s is not a position", show(rec.text))) }
	isField := func(v *value) bool { return v.role.isField() && v.sign > ' ' }
	for _, v := range items {
		r.assign(v)
	}
	switch hasFields := f.has&hasBoard != 0 || f.has != 0 && f.err == nil; {
	case isRemark(items):
	case r.inBody() && (first.bare().isBoard && first.name != "" || !slices.ContainsFunc(items, holdsBoard)):
		if first.role == roleBoard && first.bare().isBoard {
			r.addUnused(first.name, first.line)
		}
	case !hasFields && r.isStatement(rec, items):
		r.inCode = true
		if d.start != 0 && !d.title {
			d.doubt.fail(first.line, notPosition())
		}
	case !hasFields && r.mayBeTitle() && !slices.ContainsFunc(items, isField):
	case f.has == 0:
		r.addJunk(first.line, notPosition())
	case f.has&^hasFaceUp == 0 && d.start == 0 && r.found && !r.gap:
		r.refuse(first.line, errLateFaceUp)
	default:
		r.addVariables(f, items)
		r.inCode = r.inCode || first.sign == '='
	}
}

// isRemark knows a line that belongs beside a position and adds nothing to it: its answer,
// "face_up = None", or a label whose value starts on the next line.
func isRemark(items []*value) bool {
	v := items[0]
	switch {
	case !isNamed(v) || slices.ContainsFunc(items, holdsBoard) || unnamed(items) < len(items) && items[unnamed(items)].role.isField():
		return false
	case v.role == roleAnswer:
		return !startsBareBoard(items)
	case v.role == roleFaceUp:
		return len(items) == 1 && v.kind != kindEmpty && v.isNone()
	}
	return len(items) == 1 && v.kind == kindEmpty && (v.role == roleBoard || v.role == roleCursor)
}

// isFirst reports whether no position or header has come yet.
func (r *Reader) isFirst() bool { return !r.found && (r.table == nil || !r.table.sure) }

// mayBeTitle reports whether the record in hand comes before all positions, and has no
// bracket and fewer than four numbers.
func (r *Reader) mayBeTitle() bool {
	text := r.record.uncommented()
	if !r.isFirst() || r.draft.start != 0 && !r.draft.title || strings.ContainsAny(text, "[]{}()") || isBinary(text) {
		return false
	}
	return len(strings.FieldsFunc(strings.ReplaceAll(text, ".", ""), func(c rune) bool { return !isDigit(fold(c)) })) < 4
}
