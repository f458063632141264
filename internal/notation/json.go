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
	buffer  []token   // the values in the last object
	members []Member  // and its members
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

// element reads the record that starts with first, or at the top an object that holds arrays of them.
func (j *jsonReader) element(first token, top bool) {
	record, inside := j.newRecord(j.line), j.place
	broken := j.readValue(record, first)
	if broken == nil && first.kind != opener && (top || j.peek().kind == binder) {
		broken = errNotJSON
	}
	err := broken
	if broken == nil {
		err = j.fill(record, first)
	}
	tooLarge := errors.Is(err, errTooLong) || errors.Is(err, errDeep)
	if err != nil && top && first.mark == '{' && (record.IsObject || tooLarge) && isWrapper(j.members) {
		j.goBack(inside)
		j.wrapper()
		return
	}
	if broken == nil {
		j.give(record, err)
		return
	}
	line, _, _ := strings.Cut(record.Text, "\n")
	record.Text = withoutLineEnd(line)
	j.give(record, err)
	// A record that only passes a limit may have others after it on its line.
	if !tooLarge || j.line > j.start.line || !j.skipLarge(true) {
		j.skipBroken(j.indent)
		j.lost = true
	}
}

// readValue moves past the value that starts with first, and notes how it is written.
func (j *jsonReader) readValue(record *Record, first token) (err error) {
	from := j.offset - len(first.text)
	if first.mark == '{' {
		clear(j.buffer) // or the rest of it would hold on to old text
		clear(j.members)
		j.buffer, err = j.values(j.buffer[:0], '}')
		j.members, record.IsObject = appendMembers(j.members[:0], j.buffer)
	} else {
		_, err = j.value(first)
	}
	if first.kind == end || j.offset > maxRecord {
		err = j.cutShort()
	}
	record.Text, record.IsObject = j.text[from:j.offset], record.IsObject && err == nil
	return err
}

// appendMembers appends the members among an object's values, and reports whether that is all they are.
func appendMembers(members []Member, values []token) (_ []Member, valid bool) {
	for ; len(values) >= 3 && values[0].isString() && values[1].kind == binder; values = values[3:] {
		members = append(members, Member{values[0].contents(), values[0].text, values[2].text})
	}
	return members, len(values) == 0
}

// fill gives a record its position.
func (j *jsonReader) fill(record *Record, first token) error {
	switch {
	case record.IsObject:
		j.named, record.Members = true, j.members
		h := j.layout()
		err := cmp.Or(h.err, record.setMembers(j.members, h, anyPart|keys))
		return cmp.Or(err, record.lacks())
	case first.mark == '{' && hasNames(j.buffer):
		return errMember
	case j.named && first.kind == opener, j.wrapped && first.isString():
		return errUnnamed
	case j.refusal != nil:
		return j.refusal
	}
	err := record.setText(position, record.Text)
	if err != nil { // it may be ["board", "c", "r"]
		j.guess(record.Text)
	}
	return err
}

// setMembers takes those members of an object that give one of the wanted roles.
func (r *Record) setMembers(members []Member, h *layout, wanted role) (err error) {
	for i := 0; i < len(members) && err == nil; i++ {
		part, text := h.columns[i].role&wanted, members[i].Value
		if part == keys && hasPrefix(text, `"`, "'") {
			text = token{closed, '"', text}.contents()
		}
		err = r.setText(part, text)
	}
	return err
}

// layout returns what the names of the last object mean.
func (j *jsonReader) layout() *layout {
	for _, h := range j.layouts {
		if slices.EqualFunc(h.names, j.members, func(name string, m Member) bool { return name == m.Name }) {
			return h
		}
	}
	const most = 8
	j.layouts = slices.Insert(j.layouts[:min(len(j.layouts), most-1)], 0, layoutOf(j.members))
	return j.layouts[0]
}

func layoutOf(members []Member) *layout {
	names := make([]string, len(members))
	for i, m := range members {
		names[i] = m.Name
	}
	return newLayout(names)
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
	first, err := s.value(t)
	return err == nil && longestRun(first.text) > 16
}
