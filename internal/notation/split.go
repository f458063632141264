package notation

import (
	"strings"
	"unicode/utf8"
)

// A dialect is how a row is split into fields. Quotes are CSV's, but encoding/csv cannot read
// a board that has none, nor go on after a quote that is lost.
type dialect struct {
	delimiter rune // a space stands for any run of them
	brackets  bool // they hold a field together
}

// split appends the fields of the row that lies ahead.
func (s *source) split(fields []string, d dialect) []string {
	if line := s.restOfLine(); d.isPlain(line) {
		s.skip(line)
		return splitPlain(fields, line, byte(d.delimiter))
	}
	for {
		field, quoted := s.quotedField(d)
		text := s.rest()
		n := d.fieldSize(text)
		if quoted {
			fields = append(fields, field)
		} else if n > 0 || d.delimiter != ' ' {
			fields = append(fields, text[:n])
		}
		c, size := utf8.DecodeRuneInString(text[n:])
		if s.skip(text[:n+size]); c == '\n' || size == 0 {
			return fields
		}
	}
}

// quotedField reads a field in quotes. If they do not end it, they are ordinary characters.
func (s *source) quotedField(d dialect) (field string, ok bool) {
	here, text := s.place, s.rest()
	if d.delimiter != ' ' {
		text = strings.TrimLeft(text, " ")
	}
	if !strings.HasPrefix(text, `"`) {
		return "", false
	}
	s.offset += len(s.rest()) - len(text) + 1
	for from := s.offset; s.skipPast(`"`); s.offset++ {
		if after := s.rest(); !strings.HasPrefix(after, `"`) {
			if strings.TrimSpace(after[:d.fieldSize(after)]) != "" {
				break
			}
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
	if strings.IndexByte(line, '0') >= 0 || !strings.HasSuffix(line, "\n") { // most rows are known at once
		return false
	}
	if line != "\n" && !isDecoration(strings.TrimSpace(strings.Map(fold, line))) {
		return false
	}
	s.skip(line)
	return true
}

func isDecoration(text string) bool {
	isEmpty := strings.Trim(strings.Replace(text, "sep=", "", 1), " \t,;|\"") == "" && strings.Count(text, `"`)%2 == 0
	isRule := strings.Trim(text, " \t|+-=:") == "" && (strings.Contains(text, "--") || hasPrefix(text, "==", "|-", "|:", "| :"))
	isFence := hasPrefix(text, "```", "~~~") && !strings.ContainsAny(text, " \t,;|")
	return isEmpty || isRule || isFence
}
