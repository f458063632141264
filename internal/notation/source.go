package notation

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const maxRecord = 64 << 10 // in bytes

var errTooLong = errors.New("this is over 64 KiB of text, the limit for one position or one line; give each position a line, and close every bracket")

// A place is a point in the text of a record.
type place struct{ offset, line int }

// A source turns bytes into text in which every line, the last too, ends in "\n". A reader
// sees no further than maxRecord from the start of its record, and may go back as far as that.
type source struct {
	text  string // from the start of the record, as far as it has been asked for
	place        // of the next byte
	start place

	in    *bufio.Reader
	store strings.Builder // ends with text; it only grows, so every slice of text stays valid
	err   error           // from in
	done  bool            // reading has stopped short, so what is open must not be judged
	spare []value         // memory for the next list
}

func newSource(r io.Reader) source {
	text := transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	return source{place: place{line: 1}, in: bufio.NewReader(&lineEnds{Reader: text})}
}

// sourceOf returns a source of text that is all there, such as a field.
func sourceOf(text string) *source { return &source{text: text, err: io.EOF} }

// lineEnds reads "\n" for each CRLF or CR.
type lineEnds struct {
	io.Reader
	afterCR bool
}

func (l *lineEnds) Read(p []byte) (int, error) {
	n, err := l.Reader.Read(p)
	text := p[:0]
	for rest := p[:n]; len(rest) > 0; {
		if l.afterCR && rest[0] == '\n' {
			rest = rest[1:]
		}
		var line []byte
		line, rest, l.afterCR = bytes.Cut(rest, []byte("\r"))
		if text = append(text, line...); l.afterCR {
			text = append(text, '\n')
		}
	}
	return len(text), err
}

// begin starts a record, and reports whether there is any text for it.
func (s *source) begin() bool {
	s.text, s.offset = s.text[s.offset:], 0
	s.start = s.place
	s.fill()
	return s.text != "" && !s.done
}

// rest returns the text ahead: at least the rest of the line, unless that is past the limit.
func (s *source) rest() string {
	if s.offset == len(s.text) {
		s.fill()
	}
	return s.text[s.offset:min(len(s.text), maxRecord+1)]
}

// fill reads until a whole line lies ahead, or the text has reached the limit.
func (s *source) fill() {
	for s.err == nil && !s.done && len(s.text) <= maxRecord && !strings.HasSuffix(s.text[s.offset:], "\n") {
		line, err := s.in.ReadSlice('\n')
		if s.store.Len()+len(line) >= s.store.Cap() {
			s.store.Reset()
			s.store.Grow(2*len(s.text) + len(line) + s.in.Buffered() + 1)
			s.store.WriteString(s.text)
		}
		from := s.store.Len() - len(s.text)
		if s.store.Write(line); err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			s.err, s.done = err, err != io.EOF
			if rest := s.store.String()[from:]; rest != "" && !strings.HasSuffix(rest, "\n") {
				s.store.WriteByte('\n')
			}
		}
		s.text = s.store.String()[from:]
	}
}

// restOfLine returns the text up to and with the line end, or as much as the limit allows.
func (s *source) restOfLine() string {
	text := s.rest()
	if i := strings.IndexByte(text, '\n'); i >= 0 {
		return text[:i+1]
	}
	return text
}

// skip moves past text that lies ahead.
func (s *source) skip(text string) {
	s.offset, s.line = s.offset+len(text), s.line+strings.Count(text, "\n")
}

// skipPast moves past the next mark, or as far as the limit allows.
func (s *source) skipPast(mark string) (found bool) {
	for !found && s.rest() != "" {
		var before string
		before, _, found = strings.Cut(s.rest(), mark)
		if s.skip(before); found {
			s.skip(mark)
		}
	}
	return found
}

// skipLine moves to the next line, however far that is.
func (s *source) skipLine() {
	for line := s.line; s.line == line && s.begin(); {
		s.skip(s.restOfLine())
	}
}

// skipBroken moves past a record whose brackets do not match: its first line, which is indented
// by so much, those that are indented further, and a bracket that closes them.
func (s *source) skipBroken(indent int) {
	s.place = s.start
	for s.skipLine(); s.begin() && indentOf(s.rest()) > indent; {
		s.skipLine()
	}
	if indentOf(s.rest()) == indent && s.peek().kind == closer {
		s.next()
	}
}

func indentOf(text string) int { return len(text) - len(strings.TrimLeft(text, " \t")) }
