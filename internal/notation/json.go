package notation

import (
	"cmp"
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

// A Member is a member of a JSON object.
type Member struct {
	Name       string // decoded
	Key, Value string // as they were written, the key with its quotes
}

// A jsonReader reads JSON with the common tokens. This is not encoding/json, which cannot go on
// after a bad record, and takes no comments, trailing commas or Python's quotes.
type jsonReader struct {
	*reader
	members []Member  // of the last object
	layouts []*layout // of the last few objects that differ in their names
	indent  int       // of the line that the record starts on
	named   bool      // there have been names, so a list needs its own
	wrapped bool      // the records are inside an object, whose other members may name their parts
	lost    bool      // there has been an error for a lost bracket
}

func (r *reader) readJSON() {
	r.format = JSON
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
		if strings.HasPrefix(j.rest(), "```") && j.skipDecoration() {
			continue
		}
		t := j.next()
		if t.kind != lineEnd && t.kind != separator {
			return t, true
		}
		if comment := strings.TrimSpace(j.text[:j.offset-len(t.text)]); comment != "" && !isLegend(comment) {
			j.guess(comment)
		}
		if t.kind == lineEnd {
			j.indent = indentOf(j.rest())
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
			j.give(j.newRecord(line), errors.New("the bracket around these positions is never closed; the input may have been cut short"))
			j.lost = true
		}
	}
}

// element reads the record that starts with t, or at the top an object that holds arrays of them.
func (j *jsonReader) element(t token, top bool) {
	record, inside, from := j.newRecord(j.line), j.place, j.offset-len(t.text)
	record.IsObject = t.mark == '{' && j.readMembers()
	var broken error
	if !record.IsObject {
		j.goBack(inside)
		broken = j.pass(t, 0)
	}
	if broken == nil && t.kind != opener && (top || j.peek().kind == binder) {
		broken = errNotJSON
	}
	record.Text = j.text[from:j.offset]
	err := broken
	if broken == nil {
		err = j.fill(record, t)
	}
	if err != nil && top && t.mark == '{' && (record.IsObject || errors.Is(err, errTooLong)) && j.isWrapper() {
		j.goBack(inside)
		j.wrapper()
		return
	}
	if broken == nil {
		j.give(record, err)
		return
	}
	line, _, _ := strings.Cut(j.text[from:min(len(j.text), maxRecord)], "\n")
	record.Text = withoutLineEnd(line)
	j.give(record, err)
	j.recover(err)
}

// fill gives a record its position.
func (j *jsonReader) fill(record *Record, first token) error {
	switch {
	case record.IsObject:
		j.named, record.Members = true, j.members
		return j.layout().fill(record)
	case first.mark == '{' && sourceOf(record.Text).startsJSON():
		return errMember
	case j.named && first.kind == opener, j.wrapped && first.kind == closed:
		return errUnnamed
	case j.refusal != nil:
		return j.refusal
	}
	err := record.setText(position, record.Text)
	if err != nil && first.kind == opener { // ["board", "c", "r"]
		j.guess(strings.Trim(record.Text, "[]"))
	}
	return err
}

// fill takes the members of a record that the layout names.
func (h *layout) fill(record *Record) error {
	err := h.err
	for i := 0; i < len(h.columns) && err == nil; i++ {
		part, text := h.columns[i].role, record.Members[i].Value
		if part == keys && (text[0] == '"' || text[0] == '\'') {
			text = token{text: text}.contents()
		}
		err = record.setText(part, text)
	}
	return cmp.Or(err, record.lacks())
}

// readMembers reads the rest of an object, and reports whether all of it is well formed.
func (j *jsonReader) readMembers() bool {
	clear(j.members)
	j.members = j.members[:0]
	for {
		key := j.nextOnAnyLine()
		if key.kind == separator {
			key = j.nextOnAnyLine()
		}
		if key.kind != closed || j.nextOnAnyLine().kind != binder {
			return key.mark == '}'
		}
		text, err := j.memberValue()
		j.members = append(j.members, Member{key.contents(), key.text, text})
		if err != nil {
			return false
		}
	}
}

// memberValue moves past the value after a colon, and returns its text, or as much as there is.
func (s *source) memberValue() (string, error) {
	t := s.nextOnAnyLine()
	from := s.offset - len(t.text)
	for t.kind == typeName { // as in array([...])
		t = s.next()
	}
	err := s.pass(t, 1)
	if err == nil && t.kind != opener && t.kind != closed && t.kind != number && t.kind != word {
		err = errMember
	}
	return s.text[from:s.offset], err
}

// pass moves past the value that starts with t. It is [source.value] without the cost of a tree.
func (s *source) pass(t token, depth int) error {
	switch {
	case t.kind == end || s.offset > maxRecord:
		return s.cutShort()
	case t.kind != opener:
		return nil
	case depth == maxDepth:
		return errDeep
	}
	for closing := t.closer(); ; {
		t = s.next()
		switch t.kind {
		case closer:
			if t.mark != closing {
				return errOpen
			}
			return nil
		case opener, end:
			if err := s.pass(t, depth+1); err != nil {
				return err
			}
		}
	}
}

// layout returns what the names of the last object mean.
func (j *jsonReader) layout() *layout {
	for _, h := range j.layouts {
		if slices.EqualFunc(h.names, j.members, func(name string, m Member) bool { return name == m.Name }) {
			return h
		}
	}
	names := make([]string, len(j.members))
	for i, m := range j.members {
		names[i] = m.Name
	}
	const most = 8
	j.layouts = slices.Insert(j.layouts[:min(len(j.layouts), most-1)], 0, newLayout(names))
	return j.layouts[0]
}

// recover moves past a broken record. One that only passes a limit may have others on its line.
func (j *jsonReader) recover(err error) {
	if (errors.Is(err, errTooLong) || errors.Is(err, errDeep)) && j.line == j.start.line && j.skipLarge(true) {
		return
	}
	j.skipBroken(j.indent)
	j.lost = true
}

// skipLarge moves past the value that the record starts with, however large, by counting its
// brackets. It reports whether it found the end, which it may be told to seek on one line only.
func (s *source) skipLarge(oneLine bool) bool {
	s.goBack(s.start)
	depth, quoted, escaped := 0, false, false
	for s.begin() {
		text := s.rest()
		for i, c := range []byte(text) {
			switch {
			case c == '\n' && oneLine:
				return false
			case escaped:
				escaped = false
			case quoted || c == '"':
				quoted, escaped = quoted != (c == '"'), c == '\\'
			case c == '[' || c == '{':
				depth++
			case c == ']' || c == '}':
				depth--
			}
			if depth <= 0 && !quoted && strings.IndexByte(`"]},`, c) >= 0 {
				s.skip(text[:i+1])
				return true
			}
		}
		s.skip(text)
	}
	return false
}

// isWrapper reports whether the last object holds an array of positions, and is not a bad record
// with such a member, as {"board": null, "r": 1, "c": 0, "history": [...]} is.
func (j *jsonReader) isWrapper() bool {
	h := j.layout()
	isRecord := h.has&board != 0 && h.hasColumn(cursorRow) || slices.ContainsFunc(j.members, isBoard)
	return !isRecord && slices.ContainsFunc(j.members, func(m Member) bool { return listsPositions(m.Value) })
}

func isBoard(m Member) bool {
	return columnOf(m.Name).role&board != 0 && longestRun(m.Value) >= mostOfABoard && !listsPositions(m.Value)
}

// listsPositions reports whether some JSON, perhaps cut short at the limit, is an array of positions.
func listsPositions(text string) bool {
	s := sourceOf("\n" + text)
	t := s.nextOnAnyLine()
	if !s.startsList(t) {
		return false
	}
	list, err := s.value(t, 0)
	namesBoard := func(v value) bool { return layoutOf(clausesOf(v.items)).named(synonym)&board != 0 }
	return slices.ContainsFunc(list.items, namesBoard) || holdsBoard(text) || err != nil && len(list.items) == 1
}

// wrapper reads the arrays of records in an object. Its other members do not matter.
func (j *jsonReader) wrapper() {
	j.named, j.wrapped = true, true
	defer func() { j.wrapped = false }()
	for key := range j.until('}') {
		colon := j.nextOnAnyLine()
		j.begin()
		text, err := j.memberValue()
		switch {
		case colon.kind != binder:
			err = errMember
		case listsPositions(text):
			j.goBack(j.start)
			j.nextOnAnyLine()
			j.array()
			continue
		case errors.Is(err, errTooLong) || errors.Is(err, errDeep):
			j.skipLarge(false)
			continue
		case isBoard(Member{Name: key.text, Value: text}): // so it was a record after all
			err = errTooLong
		}
		if err != nil {
			j.give(j.newRecord(j.start.line), err)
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
	t = s.nextOnAnyLine()
	if t.mark == ']' || t.text == "null" || s.startsObject(t) {
		return true
	}
	from := s.offset - len(t.text)
	return s.pass(t, 0) == nil && longestRun(s.text[from:s.offset]) > 16
}
