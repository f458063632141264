package notation

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// A dialect is how a row is split into fields. This is not encoding/csv, which cannot read a
// board that has no quotes, go on after a quote that is lost, or split at runs of spaces.
type dialect struct {
	delimiter rune // a space stands for any run of them
	quotes    bool // they are CSV's; in Markdown a quote is an ordinary character
	brackets  bool // they hold a field together
	bars      bool // they stand at both ends of a row too
}

// A field is what stands between delimiters.
type field struct {
	text     string // without the spaces or quotes around it
	from, to int    // where it stands in the row, with them
}

// split appends the fields of the row that lies ahead, and moves past it.
func (s *source) split(fields []field, d dialect) []field {
	for more := true; more; {
		f := field{from: s.offset}
		text, quoted := s.quotedField(d)
		rest := s.rest()
		n := d.fieldSize(rest)
		if !quoted {
			text = strings.TrimSpace(rest[:n])
		}
		c, size := utf8.DecodeRuneInString(rest[n:])
		f.text, f.to, more = text, s.offset+n, size > 0 && c != '\r' && c != '\n'
		outsideBars := d.bars && text == "" && (f.from == 0 || !more)
		if !outsideBars && (f.to > f.from || d.delimiter != ' ') {
			fields = append(fields, f)
		}
		s.offset = f.to
		if more {
			s.offset += size
		}
	}
	s.skip(s.restOfLine())
	return fields
}

// quotedField reads a field in quotes. If they do not end it, they are ordinary characters.
func (s *source) quotedField(d dialect) (text string, ok bool) {
	here, rest := s.place, s.rest()
	padding := 0
	for d.delimiter != ' ' && padding < len(rest) && rest[padding] == ' ' {
		padding++
	}
	if !d.quotes || !strings.HasPrefix(rest[padding:], `"`) {
		return "", false
	}
	s.offset += padding + 1
	for from := s.offset; s.skipPast(`"`); s.offset++ {
		after := s.rest()
		if strings.HasPrefix(after, `"`) {
			continue
		}
		if strings.TrimSpace(after[:d.fieldSize(after)]) != "" {
			break
		}
		return strings.TrimSpace(strings.ReplaceAll(s.text[from:s.offset-1], `""`, `"`)), true
	}
	s.goBack(here)
	return "", false
}

// fieldSize returns the size of the field without quotes that text starts with.
func (d dialect) fieldSize(text string) int {
	depth := 0
	for i, c := range text {
		parts := c == d.delimiter || d.delimiter == ' ' && (c == '\t' || fold(c) == ' ')
		switch {
		case c == '\n' || c == '\r':
			return i
		case parts && depth <= 0 && !strings.HasSuffix(text[:i+1], `\|`): // Markdown escapes a bar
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

var decorations = regexp.MustCompile("^(" + strings.Join([]string{
	`(sep=)?([\s,;|]|"[\s,;|]*")*`,               // a blank line, an empty row, Excel's hint "sep=;"
	`([-=:+|\s]*--|\+?==|\|[-:]|\| :)[-=:+|\s]*`, // a rule, such as +---+---+ or |:-|
	"(```|~~~)[^\\s,;|]*",                        // a code fence
	`\(\d+ rows?\)`,                              // psql's count
}, "|") + ")$")

// skipDecoration passes over a line that holds nothing, and reports whether it has.
func (s *source) skipDecoration() bool {
	line := s.restOfLine()
	// Nearly every row has a 0, and so is known at once.
	if !strings.HasSuffix(line, "\n") || line[0] != '(' && strings.Contains(line, "0") {
		return false
	}
	if line != "\n" && !decorations.MatchString(strings.TrimSpace(strings.Map(fold, line))) {
		return false
	}
	s.skip(line)
	return true
}

// skipComment passes over a line that is only a comment, and reports whether it has.
func (s *source) skipComment() bool {
	if s.peek().kind != lineEnd {
		return false
	}
	s.next()
	return true
}

func withoutLineEnd(text string) string {
	return strings.TrimSuffix(strings.TrimSuffix(text, "\n"), "\r")
}
