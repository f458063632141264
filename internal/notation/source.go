package notation

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxText   = 64 << 10 // of one record, in bytes
	chunkSize = 64 << 10
	// maxEmptyReads is when a reader that gives neither bytes nor an error is given up.
	maxEmptyReads = 100

	byteOrderMark = "\ufeff"
)

// A source turns bytes into text in which every line, the last too, ends in "\n". Offsets
// count from the start of the record being read, which stays buffered until it is skipped.
type source struct {
	r       io.Reader
	err     error // from r
	starved bool  // more text was needed, and err was all that came
	decoder transform.Transformer
	wide    bool   // the bytes are UTF-16
	raw     []byte // read, but not yet decoded
	last    byte   // the last byte decoded

	text     []byte
	start    int // of the record, in text
	line     int // of start
	midLine  bool
	skipped  int64
	fileLine int // where the last of several joined files starts
}

// rest returns the text that can be had without reading.
func (s *source) rest() []byte { return s.text[s.start:] }

// skip moves on to the record that starts n bytes ahead.
func (s *source) skip(n int) {
	if n == 0 {
		return
	}
	text := s.rest()[:n]
	s.line += bytes.Count(text, []byte("\n"))
	s.start, s.skipped, s.midLine = s.start+n, s.skipped+int64(n), text[n-1] != '\n'
	if s.line > s.fileLine && bytes.HasSuffix(text, []byte(byteOrderMark)) {
		s.fileLine, s.midLine = s.line, false
	}
}

// lineAt returns the text from offset i up to and with the next "\n". It lacks that "\n"
// only at the end of the input, or where it would make the record too long.
func (s *source) lineAt(i int) []byte {
	for from := i; ; {
		text := s.rest()[:min(len(s.rest()), maxText+1)]
		if n := bytes.IndexByte(text[from:], '\n'); n >= 0 {
			return text[i : from+n+1]
		}
		if len(text) > maxText || s.starved {
			return text[i:]
		}
		from = len(text)
		s.fill()
	}
}

// char returns the folded character at offset i and its size, which is 0 where lineAt
// would stop short. Callers look past a line end only if the record goes on, as the next
// line may not have been written yet.
func (s *source) char(i int) (rune, int) {
	if j := s.start + i; j < len(s.text) && i <= maxText && s.text[j]-' ' < utf8.RuneSelf-' ' {
		return rune(s.text[j]), 1
	}
	for i <= maxText && !utf8.FullRune(s.rest()[i:]) && !s.starved {
		s.fill()
	}
	c, size := utf8.DecodeRune(s.rest()[i:])
	switch {
	case i > maxText || size == 0:
		return 0, 0
	case size == 1 && s.rest()[i] == 0xa0: // the no-break space of the Windows code pages
		return ' ', 1
	}
	return fold(c), size
}

// fill adds to the buffered text, or else notes that it is starved.
func (s *source) fill() {
	if s.start > 0 {
		s.text, s.start = s.text[:copy(s.text, s.rest())], 0
	}
	had := len(s.text)
	for empty := 0; len(s.text) == had && s.err == nil; {
		n, err := s.r.Read(s.raw[len(s.raw):cap(s.raw)])
		s.raw, s.err = s.raw[:len(s.raw)+n], err
		empty++
		if n > 0 {
			empty = 0
		}
		if empty == maxEmptyReads && err == nil {
			s.err = io.ErrNoProgress
		}
		s.decode(errors.Is(s.err, io.EOF))
	}
	s.starved = len(s.text) == had
}

// decode moves the whole characters in raw to text.
func (s *source) decode(atEOF bool) {
	raw := s.raw
	if s.decoder == nil {
		if len(raw) < 2 && !atEOF {
			return
		}
		s.decoder, s.wide = newDecoder(raw)
	}
	for len(raw) > 0 {
		file := raw[:s.fileEnd(raw)]
		from := len(s.text)
		s.text = slices.Grow(s.text, 2*len(file)+utf8.UTFMax)
		// The one error that can come is for a partial character, which stays in raw.
		n, used, _ := s.decoder.Transform(s.text[from:cap(s.text)], file, atEOF || len(file) < len(raw))
		s.text = s.appendLines(s.text, s.text[from:from+n])
		if len(file) == len(raw) {
			raw = raw[used:]
			break
		}
		raw = raw[len(file):]
		s.decoder.Reset()
		s.text, s.last = append(s.text, byteOrderMark...), 0
	}
	s.raw = append(s.raw[:0], raw...)
	if atEOF && s.last != '\n' && s.last != '\r' {
		s.text = append(s.text, '\n')
	}
}

// newDecoder goes by the byte-order mark. Without one, the zero half of an ASCII character
// shows UTF-16, and any other bytes pass as they are.
func newDecoder(start []byte) (decoder transform.Transformer, wide bool) {
	if len(start) < 2 || (start[0] == 0) == (start[1] == 0) {
		return unicode.BOMOverride(transform.Nop), isWideMark(start)
	}
	order := unicode.Endianness(start[1] == 0)
	return unicode.BOMOverride(unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder()), true
}

func isWideMark(raw []byte) bool {
	return bytes.HasPrefix(raw, []byte("\xff\xfe")) || bytes.HasPrefix(raw, []byte("\xfe\xff"))
}

// fileEnd returns where the next of several joined UTF-16 files starts, since each has its
// own byte order, or else len(raw).
func (s *source) fileEnd(raw []byte) int {
	for i := 0; s.wide && i < len(raw); i += 2 {
		if isWideMark(raw[i:]) && (i > 0 || s.last != 0) {
			return i
		}
	}
	return len(raw)
}

// appendLines appends text with "\n" for each line end. A "\r" ends its line at once, so a
// "\n" that follows is dropped.
func (s *source) appendLines(dst, text []byte) []byte {
	for len(text) > 0 {
		n := bytes.IndexByte(text, '\r') + 1
		if n == 0 {
			n = len(text)
		}
		line, afterCR := text[:n], s.last == '\r'
		text, s.last = text[n:], line[n-1]
		if afterCR && line[0] == '\n' {
			line = line[1:]
		}
		dst = append(dst, line...)
		if s.last == '\r' {
			dst[len(dst)-1] = '\n'
		}
	}
	return dst
}
