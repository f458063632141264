package notation

import (
	"cmp"
	"errors"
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
	r.isJSON = true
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
		if strings.HasPrefix(j.rest(), "```") && isDecoration(j.restOfLine()) {
			j.skipLine()
			continue
		}
		t := j.next()
		if t.kind != lineEnd && t.kind != separator {
			return t, true
		}
		comment := strings.TrimSpace(strings.TrimSuffix(j.taken(), t.text))
		if comment != "" && !isLegend(comment, nil) {
			j.guess(comment)
		}
		if t.kind == lineEnd {
			j.indent = indentOf(j.rest())
		}
	}
	return token{}, false
}

// array reads records up to the end of an array.
func (j *jsonReader) array() { j.until(']', func(first token) { j.element(first, false) }) }

// until has each element of an array or an object read from its first token, up to the closer.
func (j *jsonReader) until(closer rune, read func(first token)) {
	line := j.line
	t, more := j.first()
	for ; more && t.mark != closer; t, more = j.first() {
		read(t)
	}
	if !more && !j.lost {
		j.give(j.newRecord(line), errors.New("the bracket around these positions is never closed; the input may have been cut short"))
		j.lost = true
	}
}

// element reads the record that starts with first, or at the top an object that holds arrays of them.
func (j *jsonReader) element(first token, top bool) {
	record, inside := j.newRecord(j.line), j.place
	err := j.readValue(record, first)
	if err == nil && first.kind != opener && (top || j.peek().kind == binder) {
		err = errNotJSON
	}
	broken, tooLarge := err != nil, errors.Is(err, errTooLong) || errors.Is(err, errDeep)
	if !broken {
		err = j.fill(record, first)
	}
	switch {
	case err != nil && top && (record.Members != nil || tooLarge) && isWrapper(j.members):
		j.goBack(inside)
		j.wrapper()
	case broken:
		line, _, _ := strings.Cut(record.Text, "\n")
		record.Text = withoutLineEnd(line)
		j.give(record, err)
		// A record that only passes a limit may have others after it on its line.
		skipped := tooLarge && j.line == j.start.line && j.skipLarge(true)
		if !skipped {
			j.skipBroken(j.indent)
			j.lost = true
		}
	default:
		j.give(record, err)
	}
}

// readValue moves past the value that starts with first, and notes how it is written.
func (j *jsonReader) readValue(record *Record, first token) (err error) {
	clear(j.buffer) // or the rest of it would hold on to old text
	clear(j.members)
	from, values := j.offset-len(first.text), j.buffer[:0]
	if first.mark == '{' {
		values, err = j.values(values, '}')
	} else {
		_, err = j.value(first)
	}
	if first.kind == end || j.offset > maxRecord {
		err = j.cutShort()
	}
	j.buffer, j.members, record.Text = values, appendMembers(j.members[:0], values), j.text[from:j.offset]
	if err == nil && areMembers(j.members, values) {
		record.Members = j.members
	}
	return err
}

// appendMembers appends the members that an object's values start with.
func appendMembers(members []Member, values []token) []Member {
	for ; len(values) >= 3 && values[0].isString() && values[1].kind == binder; values = values[3:] {
		members = append(members, Member{values[0].contents(), values[0].text, values[2].text})
	}
	return members
}

// areMembers reports whether some values are members, each a key, a colon and a value, and nothing else.
func areMembers(members []Member, values []token) bool {
	return len(members) > 0 && len(values) == 3*len(members)
}

// fill gives a record its position.
func (j *jsonReader) fill(record *Record, first token) error {
	switch {
	case record.Members != nil:
		j.named = true
		h := j.layout()
		return cmp.Or(h.err, record.setMembers(j.members, h, anyPart|keys), record.lacks())
	case hasNames(j.buffer):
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
