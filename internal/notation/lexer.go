package notation

import (
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	errOpenComment = errors.New(`a "/*" comment is never closed`)
	errOpenQuote   = errors.New("a quote is never closed")
)

type tokenKind uint8

const (
	tokenEnd       tokenKind = iota
	tokenNewline             // or the byte-order mark of a joined file
	tokenNumber              // with all that clings to its digits, so that 0x1 is one bad number
	tokenWord                // with its dots, as in np.array
	tokenString              // with its quotes
	tokenOpen                // ( [ {
	tokenClose               // ) ] }
	tokenSeparator           // , ; |
	tokenSign                // of a label: : = := <- == -> =>
	tokenOperator            // any other character, and += and the like
)

type token struct {
	kind       tokenKind
	char       byte // the first; but '=' for every sign that assigns, and '>' for == and arrows
	start, end int
	line       int
}

func (t *token) is(kind tokenKind, char byte) bool { return t.kind == kind && t.char == char }

// A lexer gives the tokens of a record, less its spaces and comments.
type lexer struct {
	in        *source
	pos, line int
	before    rune // the character before pos
	err       error
}

func (l *lexer) peek() rune {
	c, _ := l.in.char(l.pos)
	return c
}

// read returns the next character, or 0 at the end.
func (l *lexer) read() rune {
	c, size := l.in.char(l.pos)
	l.pos, l.before = l.pos+size, c
	if c == '\n' {
		l.line++
	}
	return c
}

// comes reports whether text is next.
func (l *lexer) comes(text string) bool {
	ahead := *l
	for _, c := range text {
		if ahead.peek() != c {
			return false
		}
		ahead.read()
	}
	return true
}

func (l *lexer) skip(n int) {
	for range n {
		l.read()
	}
}

// skipTo passes over everything up to and with end, or else notes err.
func (l *lexer) skipTo(end string, err error) {
	for !l.comes(end) && l.peek() != 0 {
		l.read()
	}
	if l.peek() == 0 {
		l.err = err
	}
	l.skip(len(end))
}

func (l *lexer) next() token {
	for {
		t := token{start: l.pos, line: l.line}
		before := l.before
		c := l.read()
		t.char = byte(c)
		switch {
		case c == 0:
		case isDigit(c), (c == '-' || c == '.') && !isWord(before) && isDigit(l.peek()):
			t.kind = tokenNumber
			for isWord(l.peek()) || l.peek() == '.' || l.before|0x20 == 'e' && oneOf(l.peek(), "+-") {
				l.read()
			}
		case c == ',' || c == ';' || c == '|':
			t.kind = tokenSeparator
		case isOpener(c):
			t.kind = tokenOpen
		case isCloser(c):
			t.kind = tokenClose
		case c == '\n' || c == '\ufeff':
			t.kind = tokenNewline
		case c == ' ' || c == '\t' || c == '`':
			continue
		case c == '\\' && l.comes("\n"):
			l.read()
			continue
		case isWord(c), c == '#' && slices.ContainsFunc(failedFormulas[:], l.comes):
			t.kind = tokenWord
			for isWord(l.peek()) || l.peek() == '.' {
				l.read()
			}
		case c == '#', c == '/' && before != ':' && l.comes("/"):
			for !oneOf(l.peek(), "\x00\n\ufeff") {
				l.read()
			}
			continue
		case c == '/' && l.comes("*"):
			l.read()
			l.skipTo("*/", errOpenComment)
			continue
		case c == '"' && !isDigit(before), c == '\'' && !isWord(before) && !oneOf(before, "&<"), c == '\'' && before == 'f':
			// That leaves out inches, apostrophes and Rust's lifetimes, but not f-strings.
			t.kind = l.quoted(c, l.pos-t.start > 1)
		default:
			t.kind, t.char = l.sign(c)
		}
		t.end = l.pos
		return t
	}
}

// failedFormulas follow a "#" in a spreadsheet. To take one for a comment would drop a row
// without a word.
var failedFormulas = [...]string{"DIV/0!", "N/A", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"}

// quoted passes over the rest of a string. A curly quote can end it only if one began it.
func (l *lexer) quoted(quote rune, curly bool) tokenKind {
	if triple := string([]rune{quote, quote, quote}); l.comes(triple[1:]) && string(l.in.rest()[l.pos:][:2]) == triple[1:] {
		l.skip(2)
		l.skipTo(triple, errOpenQuote)
		return tokenString
	}
	for c := l.peek(); c != '\n' && c != 0; c = l.peek() {
		plain := l.in.rest()[l.pos] < utf8.RuneSelf
		l.read()
		if c == quote && (plain || curly) {
			return tokenString
		}
		if c == '\\' && plain && l.peek() != '\n' {
			l.read()
		}
	}
	l.err = errOpenQuote
	return tokenOperator
}

// sign reads the rest of a sign or an operator that starts with c.
func (l *lexer) sign(c rune) (tokenKind, byte) {
	kind, char, rest := tokenOperator, byte(c), 0
	switch next := l.peek(); {
	case c == '=' && l.comes("=="):
		kind, char, rest = tokenSign, '>', 2
	case c == '=' && next == '=', (c == '-' || c == '=') && next == '>':
		kind, char, rest = tokenSign, '>', 1
	case c == ':' && next == '=', c == '<' && next == '-':
		kind, char, rest = tokenSign, '=', 1
	case c == ':' && next == ':', oneOf(c, "!<>+-*/%&^") && next == '=':
		rest = 1
	case c == '.' && l.comes(".."):
		rest = 2
	case c == '=' || c == ':':
		kind = tokenSign
	}
	l.skip(rest)
	return kind, char
}

// fold maps what word processors, web pages and East Asian keyboards make of ASCII back
// to it.
func fold(c rune) rune {
	switch {
	case c == 0:
		return utf8.RuneError
	case c == '\n' || c == '\t' || ' ' <= c && c < utf8.RuneSelf:
		return c
	case unicode.IsSpace(c) || oneOf(c, "\u200b\u200e\u200f\u2060\x1a"):
		return ' '
	case oneOf(c, "‘’"):
		return '\''
	case oneOf(c, "“”"):
		return '"'
	case oneOf(c, "−–—"):
		return '-'
	case oneOf(c, "\u3009\u232a→"): // the first two follow the labels of the Programmers judge
		return ':'
	case '！' <= c && c <= '～':
		return c - '！' + '!'
	}
	return c
}

func isDigit[C rune | byte](c C) bool  { return '0' <= c && c <= '9' }
func isOpener[C rune | byte](c C) bool { return c == '[' || c == '{' || c == '(' }
func isCloser[C rune | byte](c C) bool { return c == ']' || c == '}' || c == ')' }

func isLetter(c rune) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || c >= utf8.RuneSelf && c != '\ufeff'
}
func isWord(c rune) bool  { return isDigit(c) || isLetter(c) || c == '_' || c == '$' }
func notWord(c rune) bool { return !isWord(c) }

func oneOf(c rune, set string) bool { return strings.ContainsRune(set, c) }

func closerOf(opener byte) byte {
	if opener == '(' {
		return ')'
	}
	return opener + 2
}
