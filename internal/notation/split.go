package notation

import (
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
	for rest := s.rest(); ; {
		if len(rest) > 1 && isDigit(rest[0]) && rune(rest[1]) == d.delimiter { // a cell, the quick way
			fields = append(fields, field{rest[:1], s.offset, s.offset + 1})
			s.offset, rest = s.offset+2, rest[2:]
			continue
		}
		from, text, quoted := s.offset, "", false
		if d.quotes && rest != "" && (rest[0] == '"' || rest[0] == ' ' && d.delimiter != ' ') {
			text, quoted = s.quotedField(d)
			rest = s.rest()
		}
		n := d.fieldSize(rest)
		if !quoted {
			text = strings.TrimSpace(rest[:n])
		}
		c, size := utf8.DecodeRuneInString(rest[n:])
		isLast := size == 0 || c == '\r' || c == '\n'
		outsideBars := d.bars && text == "" && (from == 0 || isLast)
		if !outsideBars && (quoted || n > 0 || d.delimiter != ' ') {
			fields = append(fields, field{text, from, s.offset + n})
		}
		if isLast {
			s.skip(s.restOfLine())
			return fields
		}
		s.offset, rest = s.offset+n+size, rest[n+size:]
	}
}

// quotedField reads a field in quotes. If they do not end it, they are ordinary characters.
func (s *source) quotedField(d dialect) (text string, ok bool) {
	here, rest := s.place, s.rest()
	inside, found := strings.CutPrefix(strings.TrimLeft(rest, " "), `"`)
	s.offset += len(rest) - len(inside)
	for from := s.offset; found && s.skipPast(`"`); s.offset++ {
		after := s.rest()
		if strings.HasPrefix(after, `"`) {
			continue
		}
		// Between spaces, two lone quotes on different lines are ditto marks.
		if strings.TrimSpace(after[:d.fieldSize(after)]) != "" || d.delimiter == ' ' && s.line > here.line {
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

// isDecoration reports whether a whole line holds nothing.
func isDecoration(line string) bool {
	if !strings.HasSuffix(line, "\n") || line[0] != '(' && strings.Contains(line, "0") { // nearly every row has a 0
		return false
	}
	text := strings.TrimSpace(strings.Map(fold, line))
	isEmpty := strings.Trim(strings.Replace(text, "sep=", "", 1), " \t,;|\"") == "" && strings.Count(text, `"`)%2 == 0 // ",,," or Excel's hint "sep=;"
	isRule := strings.Trim(text, " \t|+-=:") == "" && (strings.Contains(text, "--") || hasPrefix(text, "==", "+=", "|=", "|-", "|:", "| :"))
	isFence := hasPrefix(text, "```", "~~~") && !strings.ContainsAny(text, " \t,;|")
	isCount := text == "(1 row)" || strings.HasPrefix(text, "(") && strings.TrimLeft(text, "(0123456789") == " rows)" // psql's
	return isEmpty || isRule || isFence || isCount
}

func withoutLineEnd(text string) string {
	return strings.TrimSuffix(strings.TrimSuffix(text, "\n"), "\r")
}
