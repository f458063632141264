package notation

import (
	"strings"
	"unicode/utf8"
)

// A dialect is how a row is split into fields. Quotes are CSV's, but encoding/csv cannot read
// a board that has none, nor go on after a quote that is lost.
type dialect struct {
	delimiter rune // a space stands for any run of them
	lines     int  // the most that a row may take
	brackets  bool // they hold a field together
}

// split appends the fields of the row at the start of the record.
func (s *source) split(fields []string, d dialect) []string {
	if line := s.restOfLine(); d.isPlain(line) {
		s.skip(line)
		return splitPlain(fields, line, byte(d.delimiter))
	}
	for {
		var field string
		text, quoted := s.rest(), false
		if text != "" && (text[0] == '"' || text[0] == ' ') {
			field, quoted = s.quotedField(d)
			text = s.rest()
		}
		n := d.fieldSize(text)
		if !quoted {
			field = text[:n]
		}
		if quoted || n > 0 || d.delimiter != ' ' {
			fields = append(fields, field)
		}
		c, size := utf8.DecodeRuneInString(text[n:])
		s.offset += n + size
		if c == '\n' {
			s.line++
		}
		if c == '\n' || size == 0 {
			return fields
		}
	}
}

// quotedField reads a field in quotes. If they do not end it, they are ordinary characters.
func (s *source) quotedField(d dialect) (field string, ok bool) {
	here, text := s.place, strings.TrimLeft(s.rest(), " ")
	if text == "" || text[0] != '"' {
		return "", false
	}
	s.offset += len(s.rest()) - len(text) + 1
	for from := s.offset; s.line-s.start.line < d.lines && s.rest() != ""; {
		inside, after, closes := strings.Cut(s.restOfLine(), `"`)
		switch s.skip(inside); {
		case !closes:
		case strings.HasPrefix(after, `"`):
			s.offset += 2
		case strings.TrimSpace(after[:d.fieldSize(after)]) != "":
			d.lines = 0
		default:
			s.offset++
			return strings.ReplaceAll(s.text[from:s.offset-1], `""`, `"`), true
		}
	}
	s.place = here
	return "", false
}

// fieldSize returns the size of the field without quotes that text starts with.
func (d dialect) fieldSize(text string) int {
	depth := 0
	for i, c := range text {
		parts := c == d.delimiter || d.delimiter == ' ' && (c == '\t' || fold(c) == ' ')
		switch {
		case c == '\n' || parts && depth <= 0 && !strings.HasSuffix(text[:i+1], `\|`): // Markdown escapes a bar
			return i
		case !d.brackets:
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth--
		}
	}
	return len(text)
}

// skipDecoration passes over a blank line, an empty spreadsheet row, a rule, a code fence or
// the hint that Excel takes its delimiter from, and reports whether it has.
func (s *source) skipDecoration() bool {
	line := s.restOfLine()
	if strings.IndexByte(line, '0') >= 0 { // most rows are known at once
		return false
	}
	text := strings.TrimPrefix(line, "\ufeff")
	if hasPrefix(text, "sep=", `"sep=`) {
		_, text, _ = strings.Cut(text, "=")
	}
	only := func(set string) bool {
		return !strings.ContainsFunc(text, func(c rune) bool { return !strings.ContainsRune(set, fold(c)) })
	}
	isRule := only(" \t\n|+-=:") && (strings.Contains(text, "--") || strings.Contains(text, "==") || hasPrefix(text, "|-", "|:", "| :"))
	isFence := hasPrefix(text, "```", "~~~") && !strings.ContainsAny(strings.TrimRight(text, " \n"), " \t,;|")
	isEmpty := only(" \t\n,;|\"") && strings.Count(line, `"`)%2 == 0
	if !isRule && !isFence && !isEmpty || !strings.HasSuffix(line, "\n") {
		return false
	}
	s.skip(line)
	return true
}
