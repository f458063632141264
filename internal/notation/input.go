package notation

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"unicode"
	"unicode/utf8"
)

const (
	chunkSize = 64 << 10
	// maxEmptyReads is when a reader that gives neither bytes nor an error is given up.
	maxEmptyReads = 100
)

type encoding uint8

const (
	undecided encoding = iota
	narrow             // UTF-8, or a code page that agrees with it on ASCII
	littleEndian
	bigEndian
)

// An input turns bytes into UTF-8 text in which every line, the last too, ends in "\n".
type input struct {
	r        io.Reader
	err      error // from r; it counts once the text is used up
	encoding encoding
	raw      []byte // read, but not yet decoded
	wide     []byte // scratch for UTF-16
	text     []byte
	pos      int
	afterCR  bool // a lone CR ends its line at once, so an LF that follows is dropped
	midLine  bool
}

// buffered returns the text that can be had without reading.
func (in *input) buffered() []byte { return in.text[in.pos:] }

// peek returns the byte i places ahead, or 0 at the end. Callers never look past a line
// end, as the next line may not have been written yet.
func (in *input) peek(i int) byte {
	for in.pos+i >= len(in.text) {
		if !in.fill() {
			return 0
		}
	}
	return in.text[in.pos+i]
}

func (in *input) hasPrefix(prefix string) bool {
	for i := range len(prefix) {
		if in.peek(i) != prefix[i] {
			return false
		}
	}
	return true
}

// char returns the next character and its size in bytes, which is 0 at the end.
func (in *input) char() (rune, int) {
	if in.pos < len(in.text) {
		if c := in.text[in.pos]; ' ' <= c && c < utf8.RuneSelf {
			in.pos++
			return rune(c), 1
		}
	}
	for !utf8.FullRune(in.buffered()) {
		if !in.fill() {
			return 0, 0
		}
	}
	c, size := utf8.DecodeRune(in.buffered())
	if size == 1 && in.text[in.pos] == 0xa0 {
		c = ' ' // the no-break space of the Windows code pages
	}
	in.pos += size
	return fold(c), size
}

// fold maps what word processors, web pages and East Asian keyboards make of ASCII back
// to it.
func fold(c rune) rune {
	switch c {
	case '\n', '\t':
		return c
	case 0:
		return utf8.RuneError
	case '\u200b', '\u200e', '\u200f', '\u2060', '\x1a':
		return ' '
	case '‘', '’':
		return '\''
	case '“', '”':
		return '"'
	case '−', '–', '—':
		return '-'
	case '\u3009', '\u232a', '→': // the first two follow the labels of the Programmers judge
		return ':'
	}
	if '！' <= c && c <= '～' {
		return c - '！' + '!'
	}
	if unicode.IsSpace(c) {
		return ' '
	}
	return c
}

// unread puts text back, to be read again.
func (in *input) unread(text []byte) {
	if len(text) <= in.pos {
		in.pos -= len(text)
		copy(in.text[in.pos:], text)
		return
	}
	in.text = slices.Replace(in.text, 0, in.pos, text...)
	in.pos = 0
}

// fill adds to the buffered text, and reports whether it could.
func (in *input) fill() bool {
	in.text = in.text[:copy(in.text, in.buffered())]
	in.pos = 0
	had := len(in.text)
	for empty := 0; len(in.text) == had && in.err == nil; {
		n, err := in.r.Read(in.raw[len(in.raw):cap(in.raw)])
		in.raw, in.err = in.raw[:len(in.raw)+n], err
		if n > 0 {
			empty = 0
		} else if empty++; empty == maxEmptyReads && err == nil {
			in.err = io.ErrNoProgress
		}
		in.decode()
	}
	return len(in.text) > had
}

func (in *input) decode() {
	// No line that holds anything is shorter than two bytes, so waiting for them is safe.
	if in.encoding == undecided && len(in.raw) >= 2 {
		in.encoding = sniff(in.raw[0], in.raw[1])
	}
	switch in.encoding {
	case narrow:
		in.appendLines(in.raw)
		in.raw = in.raw[:0]
	case littleEndian, bigEndian:
		in.appendLines(in.decodeWide())
	}
	if errors.Is(in.err, io.EOF) {
		if len(in.raw) > 0 && in.encoding != undecided {
			in.raw[0] = 0xff // half a character must not pass for a whole one
		}
		if in.appendLines(in.raw); in.midLine {
			in.text = append(in.text, '\n')
		}
	}
}

// sniff knows UTF-16 by its byte-order mark, or by the zero half of an ASCII character.
func sniff(a, b byte) encoding {
	switch {
	case a == 0xff && b == 0xfe, a != 0 && b == 0:
		return littleEndian
	case a == 0xfe && b == 0xff, a == 0 && b != 0:
		return bigEndian
	}
	return narrow
}

// decodeWide takes the whole UTF-16 units out of raw. Surrogates become U+FFFD, as no
// character beyond 16 bits has a meaning here.
func (in *input) decodeWide() []byte {
	in.wide = in.wide[:0]
	rest := in.raw
	for ; len(rest) >= 2; rest = rest[2:] {
		a, b := rest[0], rest[1]
		if a^b == 1 && a|b == 0xff { // each of several joined files brings its own mark
			in.encoding = sniff(a, b)
		}
		if in.encoding == littleEndian {
			a, b = b, a
		}
		in.wide = utf8.AppendRune(in.wide, rune(a)<<8|rune(b))
	}
	in.raw = append(in.raw[:0], rest...)
	return in.wide
}

func (in *input) appendLines(text []byte) {
	for len(text) > 0 {
		if in.afterCR && text[0] == '\n' {
			text = text[1:]
		}
		end := bytes.IndexByte(text, '\r')
		if in.afterCR = end >= 0; !in.afterCR {
			in.text = append(in.text, text...)
			in.midLine = len(text) > 0 && text[len(text)-1] != '\n'
			return
		}
		in.text = append(append(in.text, text[:end]...), '\n')
		in.midLine = false
		text = text[end+1:]
	}
}
