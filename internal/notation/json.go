package notation

import (
	"errors"
	"iter"
	"slices"
	"strings"
)

var (
	errNotJSON = errors.New("this is not JSON, as the start of the input is; keep each format in a file of its own")
	errMember  = errors.New(`this object is not valid JSON; write each field as "name": value`)
	errUnnamed = errors.New(`this record has no names, and those around it may give another order; write {"board": ..., "r": ..., "c": ...}, as pandas' "records" does`)
)

// A jsonReader reads JSON with the common tokens, so comments and trailing commas do no harm.
// It holds one record at a time, and goes on after a bad one.
type jsonReader struct {
	*reader
	names, texts []string // of the last object's members
	headers      []header // of the last few objects that differ in their names
	indent       int      // of the line that the record starts on
	named        bool     // there have been names, so a record needs its own
	wrapped      bool     // the records are inside an object, whose other members may name their parts
	lost         bool     // there has been an error for a lost bracket
}

func (r *reader) readJSON() {
	j := &jsonReader{reader: r, indent: indentOf(r.rest())}
	for t, more := j.first(); more; t, more = j.first() {
		if t.kind == opener && j.startsList(t) {
			j.array()
		} else {
			j.element(t, true)
		}
	}
}

// first begins a record, and returns its first token unless the input has ended.
func (j *jsonReader) first() (token, bool) {
	for j.begin() {
		if hasPrefix(j.rest(), "```") && j.skipDecoration() {
			continue
		}
		if t := j.next(); t.kind == lineEnd {
			j.indent = indentOf(j.rest())
		} else if t.kind != separator {
			return t, true
		}
	}
	return token{}, false
}

// array reads records up to the end of an array.
func (j *jsonReader) array() {
	for t := range j.until(']') {
		j.element(t, false)
	}
}

// until yields the first token of each element of an array or an object, up to its closer.
func (j *jsonReader) until(closer rune) iter.Seq[token] {
	return func(yield func(token) bool) {
		line := j.line
		t, more := j.first()
		for more && t.mark != closer && yield(t) {
			t, more = j.first()
		}
		if !more && !j.lost {
			j.refuse(line, errors.New("the bracket around these positions is never closed; the input may have been cut short"))
			j.lost = true
		}
	}
}

// element reads the record that starts with t, or at the top an object that holds arrays of them.
func (j *jsonReader) element(t token, top bool) {
	inside, sent := j.place, j.sent
	v, err := j.value(t, 0)
	isObject := t.mark == '{' && (len(v.items) == 0 || v.items[0].kind == closed && isName(v.items, 0))
	h, valid := j.header(v.items)
	j.named = j.named || isObject || namesCursor(v.text)
	mayWrap := top && isObject && h.has&anyPart == 0
	if readable := valid && err == nil || errors.Is(err, errTooLong); mayWrap && readable && v.parts() != 0 {
		j.place, j.wrapped = inside, true
		j.wrapper()
		if j.wrapped = false; j.sent > sent {
			return
		}
	}
	if t.kind == end {
		err = j.cutShort()
	} else if t.kind != opener && (top || j.peek().kind == binder) {
		err = errNotJSON
	}
	switch record := j.newRecord(inside.line); {
	case err != nil:
		j.give(record, err)
		j.skipBroken(j.indent)
		j.lost = true
	case isObject && !valid:
		j.give(record, errMember)
	case isObject:
		j.give(record, h.fill(record, j.texts))
		j.spare = v.items
	case j.named && t.kind == opener, j.wrapped && t.kind == closed:
		j.give(record, errUnnamed)
	default:
		j.give(record, record.set(position, []value{v}))
	}
}

// header returns what the names among an object's values mean, and whether each has one value.
func (j *jsonReader) header(values []value) (_ *header, valid bool) {
	j.names, j.texts = j.names[:0], j.texts[:0]
	for ; len(values) >= 3 && isName(values, 0); values = values[3:] {
		j.names, j.texts = append(j.names, unescape(values[0].text)), append(j.texts, values[2].text)
	}
	i := slices.IndexFunc(j.headers, func(h header) bool { return slices.Equal(h.names, j.names) })
	if i < 0 {
		const most = 8
		j.headers, i = slices.Insert(j.headers[:min(len(j.headers), most-1)], 0, newHeader(slices.Clone(j.names))), 0
	}
	return &j.headers[i], len(values) == 0
}

// wrapper reads the arrays of records in an object that is no record itself.
func (j *jsonReader) wrapper() {
	for name := range j.until('}') {
		colon, t := j.nextOnAnyLine(), j.nextOnAnyLine()
		inside, isList := j.place, j.startsList(t)
		v, err := j.value(t, 0)
		switch {
		case colon.kind != binder:
			err = errMember
		case isList && v.parts() != 0:
			j.place, err = inside, nil
			j.array()
		case err == nil && (columnOf(name.text).role&anyPart != 0 || v.parts()&position == position):
			j.refuse(j.start.line, errorAbout(strings.Trim(name.text, `"`), `%q may be part of a position, but is in no record; name a board "board", and put several positions in an array`))
		}
		if err != nil {
			j.refuse(j.start.line, err)
			j.skipBroken(j.indent)
			return
		}
	}
}

func (s *source) startsJSON() bool {
	defer s.goBack(s.place)
	t := s.next()
	return s.startsObject(t) || s.startsList(t)
}

// startsObject reports whether t, which has just been read, opens an object with quoted keys.
func (s *source) startsObject(t token) bool {
	defer s.goBack(s.place)
	if t.mark != '{' {
		return false
	}
	t = s.nextOnAnyLine()
	return t.mark == '}' || t.kind == closed && s.nextOnAnyLine().kind == binder
}

// startsList reports whether t, which has just been read, opens a list of positions, and not a part of one.
func (s *source) startsList(t token) bool {
	defer s.goBack(s.place)
	if t.kind != opener || t.mark != '[' {
		return false
	}
	if t = s.nextOnAnyLine(); t.mark == ']' || t.text == "null" || s.startsObject(t) {
		return true
	}
	first, err := s.value(t, 0)
	return err == nil && first.isList() && longestRun(first.text) > 16
}
