package notation

import (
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
	text  string // from the start of the record
	whole int    // the end of the last whole line in text
	place        // of the next byte
	start place

	r       io.Reader
	buffer  []byte
	afterCR bool
	err     error // from r
	done    bool  // reading has stopped short, so what is open must not be judged
}

func newSource(r io.Reader) source {
	return source{place: place{line: 1}, buffer: make([]byte, 4096), r: transform.NewReader(r, unicode.BOMOverride(transform.Nop))}
}

// sourceOf returns a source of text that is all there, such as a field.
func sourceOf(text string) *source { return &source{text: text, whole: len(text), err: io.EOF} }

// begin starts a record, and reports whether there is any text for it.
func (s *source) begin() bool {
	s.text, s.whole, s.offset = s.text[s.offset:], s.whole-s.offset, 0
	s.start = s.place
	return s.rest() != "" && !s.done
}

// rest returns the text ahead: at least the rest of the line, unless that is past the limit.
func (s *source) rest() string {
	for s.offset >= s.whole && len(s.text) <= maxRecord && !s.done && s.read() {
	}
	return s.text[s.offset:min(len(s.text), maxRecord+1)]
}

// read adds some text, with "\n" for each CRLF or CR, and reports whether there may be more.
func (s *source) read() bool {
	if s.err != nil {
		s.done = s.err != io.EOF //nolint:errorlint // an error that only wraps io.EOF is no clean end
		if len(s.text) > s.whole {
			s.text, s.whole = s.text+"\n", len(s.text)+1
		}
		return false
	}
	n, err := s.r.Read(s.buffer)
	fresh := s.buffer[:n]
	if n > 0 && s.afterCR && fresh[0] == '\n' {
		fresh = fresh[1:]
	}
	s.text = strings.ReplaceAll(strings.ReplaceAll(s.text+string(fresh), "\r\n", "\n"), "\r", "\n")
	s.whole, s.afterCR, s.err = strings.LastIndexByte(s.text, '\n')+1, n > 0 && s.buffer[n-1] == '\r', err
	return true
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
