package notation

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type kind uint8

const (
	end       kind = iota // of the input, or of what the limit lets a record take
	lineEnd               // "\n"
	space                 // or a comment; no reader sees it
	block                 // the opening of a comment or a docstring that may take several lines
	number                // whatever starts as one, such as 1.5 or 2026-12-25
	word                  // with its dots, as in np.transpose
	typeName              // a word that leaves a value as it is, such as int or np.array
	closed                // a string, or brackets with all they hold, which is read when it is needed
	opener                // ( [ {
	closer                // ) ] }
	separator             // , ; |
	binder                // = :
	arrow                 // == -> =>, before an expected answer
	division              // "//" and the rest of its line, if it may be Python's division and hide a call
	symbol                // anything else
)

type token struct {
	kind kind
	mark rune // the first character, folded
	text string
}

func (t token) isString() bool { return t.kind == closed && !strings.ContainsRune("([{", t.mark) }

// next returns the next token.
func (s *source) next() token {
	for text := s.rest(); text != ""; text = s.rest() {
		if text[0] == ' ' && len(text) > 1 { // most tokens have one before them
			s.offset, text = s.offset+1, text[1:]
		}
		t := scan(text)
		s.offset += len(t.text)
		switch {
		case t.kind == lineEnd:
			s.line++
			return t
		case t.kind == block && s.reread > 2*maxDepth*(s.passed+maxRecord):
			// Were each of many lines such as "{/*" searched to its end, time would not be linear.
			return token{}
		case t.kind == block:
			s.skipPast(strings.Replace(t.text, "/*", "*/", 1))
		case t.kind != space:
			return t
		case t.mark == '/' && mayDivide(s.text[:s.offset-len(t.text)], t.text):
			return token{division, t.mark, t.text}
		}
	}
	return token{}
}

// mayDivide reports whether a comment follows a value and holds a call, as in "32 // 2 == solution(".
func mayDivide(before, comment string) bool {
	c, _ := utf8.DecodeLastRuneInString(strings.TrimRight(before, " "))
	_, arguments, _ := strings.Cut(strings.ReplaceAll(comment, " ", ""), "solution(")
	return strings.Contains(arguments, ",") && (isDigit(c) || isLetter(c) || c == ')' || c == ']')
}

// nextOnAnyLine returns the next token that is no line end.
func (s *source) nextOnAnyLine() token {
	t := s.next()
	for t.kind == lineEnd {
		t = s.next()
	}
	return t
}

// peek returns the next token, and leaves it there.
func (s *source) peek() token {
	defer s.goBack(s.place)
	return s.next()
}

var kindOfMark = [utf8.RuneSelf]kind{
	'\n': lineEnd, ' ': space, '\t': space, '\r': space, ',': separator, ';': separator, '|': separator, ':': binder,
	'(': opener, '{': opener, ')': closer, ']': closer, '}': closer,
}

// scan returns the token that text starts with.
func scan(text string) token {
	c, size := char(text)
	as := func(k kind, size int) token { return token{k, c, text[:size]} }
	switch {
	case c < utf8.RuneSelf && kindOfMark[c] != end:
		return as(kindOfMark[c], size)
	case strings.HasPrefix(text, `"""`) || strings.HasPrefix(text, "'''"):
		return as(block, 3)
	case text[0] == '"' || text[0] == '\'' || text[0] == '`':
		return as(scanQuote(text))
	case c == '[':
		return as(scanBracket(text, size))
	case isDigit(c) || c == '-' && wordSize(text) > 0:
		return as(number, wordSize(text))
	case hasPrefix(text, "/*"):
		return as(block, 2)
	case hasPrefix(text, "vec!", "dtype="):
		return as(typeName, wordSize(text)+1)
	case isLetter(c) && isType(text[:wordSize(text)]):
		return as(typeName, wordSize(text))
	case isLetter(c):
		return as(word, wordSize(text))
	case hasPrefix(text, "==", "=>", "->"):
		return as(arrow, 2)
	case c == '=':
		return as(binder, size)
	case c == '#' && sheetErrorSize(text) > 0:
		return as(symbol, sheetErrorSize(text))
	case hasPrefix(text, `\"`, `\'`, "\\`"): // it opens no string
		return as(symbol, 2)
	case c == '#' || hasPrefix(text, "//"):
		line, _, _ := strings.Cut(text, "\n")
		return as(space, len(line))
	}
	return as(symbol, size)
}

// sheetErrorSize returns the size of a spreadsheet's error, such as #N/A or #DIV/0!, which is no comment; or 0.
func sheetErrorSize(text string) int {
	rest := strings.TrimLeft(text[1:], "/0ABCDEFGHIJKLMNOPQRSTUVWXYZ")
	if name := text[:len(text)-len(rest)]; name == "#N/A" {
		return len(name)
	} else if len(name) > 1 && hasPrefix(rest, "!", "?") {
		return len(name) + 1
	}
	return 0
}

// scanBracket scans a plain board, a type such as Go's [4][4]int, or else the bracket alone.
func scanBracket(text string, size int) (kind, int) {
	const longestType = 32
	if n := new(numbers).match(boardForm, text); n > 0 {
		return closed, n
	}
	if n := wordSize(text[:min(len(text), longestType)]); n > 0 && isType(text[:n]) {
		return typeName, n
	}
	return opener, size
}

// scanQuote scans a string, which ends on its line. One that passes the limit takes all there is.
func scanQuote(text string) (kind, int) {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case text[0]:
			return closed, i + 1
		case '\n':
			return symbol, 1
		case '\\':
			if !strings.HasPrefix(text[i+1:], "\n") {
				i++
			}
		}
	}
	return symbol, len(text)
}

var joiners = []string{"::", "[]", "[4]", "[,]", ", 4>", ",4>", "/*."}

// wordSize returns the size of the word or number that text starts with. It takes in what joins
// the parts of one, as in std::vector<int>, board[4][4], face-up, 1e+00 and tests/*.py.
func wordSize(text string) (size int) {
	for {
		c, n := char(text[size:])
		next, _ := char(text[size+n:])
		switch {
		case isDigit(c) || isLetter(c) || c == '.' || c == '<' || c == '>':
		case (c == '+' || c == '-') && (isDigit(next) || isLetter(next)):
		case isDigit(text[0]):
			return size
		default:
			i := slices.IndexFunc(joiners, func(j string) bool { return strings.HasPrefix(text[size:], j) })
			if i < 0 {
				return size
			}
			n = len(joiners[i])
		}
		size += n
	}
}

func hasPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(p string) bool { return text != "" && text[0] == p[0] && strings.HasPrefix(text, p) })
}

func isDigit[C byte | rune](c C) bool { return '0' <= c && c <= '9' }
func isLetter(c rune) bool            { return unicode.IsLetter(c) || c == '_' || c == '$' }

// char returns the first character of text, folded, and its size.
func char(text string) (rune, int) {
	if text != "" && text[0] < utf8.RuneSelf {
		return rune(text[0]), 1
	}
	c, size := utf8.DecodeRuneInString(text)
	return fold(c), size
}

// fold returns the ASCII character that c stands for, or else c. Curly quotes, which prose
// leaves open, stand for spaces.
func fold(c rune) rune {
	switch {
	case c < utf8.RuneSelf:
	case '！' <= c && c <= '～':
		return c - '！' + '!'
	case unicode.IsSpace(c) || strings.ContainsRune("\ufeff\u200b“”", c):
		return ' '
	}
	return c
}

var goEscapes = strings.NewReplacer(`\\`, `\\`, `\"`, `\"`, `"`, `\"`, `\/`, `/`)

// contents returns what a closed token holds, with the likes of \n and \u002b replaced if all are known.
func (t token) contents() string {
	_, first := utf8.DecodeRuneInString(t.text)
	_, last := utf8.DecodeLastRuneInString(t.text)
	text := t.text[first : len(t.text)-last]
	if !strings.Contains(text, `\`) || !t.isString() {
		return text
	}
	plain, err := strconv.Unquote(`"` + goEscapes.Replace(text) + `"`)
	if err != nil {
		return text
	}
	return plain
}

// errorAbout returns an error whose format starts with %q, for some of the input.
func errorAbout(text, format string, args ...any) error {
	if !utf8.ValidString(text) || strings.Contains(text, "\x00") {
		return errors.New("this is not UTF-8 text; save the file, or the sheet of a workbook, as UTF-8 text or CSV")
	}
	return fmt.Errorf(format, append([]any{fmt.Sprintf("%.50s", strings.TrimSpace(text))}, args...)...)
}
