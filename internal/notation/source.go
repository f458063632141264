package notation

import (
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

// A source turns bytes into text in which every line, the last too, ends in "\n" or "\r\n". A
// reader sees no further than maxRecord from the start of its record, and may go back as far as that.
type source struct {
	text  string // from the start of the record, as far as it has arrived
	lines int    // the size of the whole lines in text
	place        // of the next byte
	start place
	typed bool // someone may be typing it

	in      io.Reader
	chunk   []byte
	store   strings.Builder // ends with text; it only grows, so every slice of text stays valid
	afterCR bool
	err     error // from in
	done    bool  // reading has stopped short, so what is open must not be judged

	passed, reread int // how many bytes lie before the record, and how many have been gone back over
}

func newSource(r io.Reader) source {
	text := transform.NewReader(r, unicode.BOMOverride(transform.Nop))
	return source{place: place{line: 1}, in: text, chunk: make([]byte, 4096)}
}

// sourceOf returns a source of text that is all there, such as a field.
func sourceOf(text string) *source { return &source{text: text + "\n", err: io.EOF} }

// begin starts a record, and reports whether there is any text for it.
func (s *source) begin() bool {
	s.text, s.lines, s.passed = s.text[s.offset:], s.lines-s.offset, s.passed+s.offset
	s.offset = 0
	s.start = s.place
	return s.rest() != "" && !s.done
}

// taken returns the text of the record so far.
func (s *source) taken() string { return s.text[:s.offset] }

func (s *source) goBack(to place) { s.place, s.reread = to, s.reread+s.offset-to.offset }

// rest returns the text ahead: at least the rest of the line, unless that is past the limit.
func (s *source) rest() string {
	for s.offset >= s.lines && len(s.text) <= maxRecord && s.err == nil && !s.done {
		s.readChunk()
	}
	if s.offset < s.lines {
		return s.text[s.offset:min(s.lines, maxRecord+1)]
	}
	s.done = s.done || len(s.text) <= maxRecord && s.err != io.EOF //nolint:errorlint // as in Records
	return s.text[s.offset:min(len(s.text), maxRecord+1)]
}

// readChunk adds to the text. A CR gets its LF at once, so that no line waits for the byte after it.
func (s *source) readChunk() {
	n, err := s.in.Read(s.chunk)
	if s.store.Len()+n >= s.store.Cap() {
		s.store.Reset()
		s.store.Grow(2*len(s.text) + n + min(s.passed, maxRecord) + 1) // a long input takes its memory in larger pieces
		s.store.WriteString(s.text)
	}
	had, from := len(s.text), s.store.Len()-len(s.text)
	for data := s.chunk[:n]; len(data) > 0; {
		if s.afterCR && data[0] == '\n' {
			data = data[1:]
		}
		var line []byte
		line, data, s.afterCR = bytes.Cut(data, []byte("\r"))
		s.store.Write(line)
		if s.afterCR {
			s.store.WriteString("\r\n")
		}
	}
	if text := s.store.String()[from:]; err == io.EOF && text != "" && !strings.HasSuffix(text, "\n") {
		s.store.WriteByte('\n')
	}
	s.text, s.err = s.store.String()[from:], err
	if i := strings.LastIndexByte(s.text[had:], '\n'); i >= 0 {
		s.lines = had + i + 1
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
func (s *source) skipPast(mark string) bool {
	for text := s.rest(); text != ""; text = s.rest() {
		if i := strings.Index(text, mark); i >= 0 {
			s.skip(text[:i+len(mark)])
			return true
		}
		s.skip(text)
	}
	return false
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
	s.goBack(s.start)
	s.skipLine()
	for s.begin() && indentOf(s.rest()) > indent {
		s.skipLine()
	}
	if indentOf(s.rest()) == indent && s.peek().kind == closer {
		s.next()
	}
}

func indentOf(text string) int { return len(text) - len(strings.TrimLeft(text, " \t")) }
