package notation

import (
	"errors"
	"strconv"
	"strings"

	"example.com/cardmatch/internal/phrase"
)

// maxDepth is how deep brackets may nest. It also bounds how often text is read again after lost ones.
const maxDepth = 32

var (
	errOpen = errors.New("a bracket or a comment is never closed, or is closed by another kind; match each with its own")
	errDeep = errors.New("brackets nest more than 32 deep here, which is the limit; close any that is left open")
)

// A value is a token. That of an opener has all the text up to its closer, and the values between.
type value struct {
	token
	items []value
}

// values reads up to the last mark, a closer or a line end, and takes that too. It leaves out
// types, and separators unless they make a blank cell. With an error, it returns what came before.
func (s *source) values(last rune, depth int) ([]value, error) {
	var values []value
	before, separators := token{}, 1 // so that a comma at the start makes a blank
	for {
		twoTabs := strings.HasPrefix(s.text[s.offset:], "\t\t")
		t := s.next()
		switch {
		case t.mark == last && t.kind != end, t.mark == ';' && depth == 0 && callFollows(s.rest()):
			return values, nil
		case t.kind == end || t.kind == closer:
			return values, s.cutShort()
		case t.kind == lineEnd && before.kind == number && last != '}' && s.line == s.start.line+1:
			// "[[1,0,0,3],...,[3,0,1,0],1,0" has lost a bracket. Whoever typed it is waiting, so say so now.
			return values, errOpen
		case t.kind == typeName || t.kind == lineEnd || t.mark == '|' && len(values) == 0:
		case t.kind == separator:
			separators++
		case t.kind == word && before.kind == word: // one name, as in "face up"
			name := &values[len(values)-1]
			name.text = name.text[:min(len(name.text), 100)] + " " + t.text
		default:
			blankBetweenTabs := twoTabs && t.kind == number && separators == 0 && before.kind > lineEnd && before.kind != binder
			if separators > 1 || blankBetweenTabs {
				values = append(values, value{token: token{kind: separator}})
			}
			v, err := s.value(t, depth)
			values, separators = append(values, v), 0
			if err != nil {
				return values, err
			}
		}
		before = t
	}
}

// value reads the value that starts with t.
func (s *source) value(t token, depth int) (value, error) {
	if t.kind != opener {
		return value{token: t}, nil
	}
	if depth == maxDepth {
		return value{token: t}, errDeep
	}
	from := s.offset - len(t.text)
	items, err := s.values(t.closer(), depth+1)
	t.text = s.text[from:s.offset]
	return value{t, items}, err
}

// closer returns the bracket that closes an opener.
func (t token) closer() rune { return rune(")]}"[strings.IndexRune("([{", t.mark)]) }

// cutShort returns the error for a record that has ended before it is complete.
func (s *source) cutShort() error {
	if s.offset > maxRecord {
		return errTooLong
	}
	return errOpen
}

// parse returns the values in the text of a field.
func parse(text string) ([]value, error) {
	s := sourceOf("\n" + text + "\n)")
	values, err := s.values(')', 0)
	if err == nil && s.rest() != "\n" {
		err = errOpen
	}
	return values, err
}

func (v value) isList() bool { return v.kind == opener || v.kind == closed }

// inside returns the values in a list or a string.
func (v value) inside() ([]value, error) {
	if v.kind == closed {
		return parse(v.contents())
	}
	return v.items, nil
}

// unwrap takes away the brackets and quotes around all of some values.
func unwrap(values []value) (_ []value, err error) {
	for err == nil && len(values) == 1 && values[0].isList() {
		values, err = values[0].inside()
	}
	return values, err
}

// flatten appends the numbers in values. Brackets may stand only around a number, a grid row,
// a board, a cursor or a position, so that a lost number never shifts the others.
func flatten(numbers []int, values []value) ([]int, error) {
	for _, v := range values {
		if v.kind == separator && len(numbers) == 18 { // a blank after the cursor shifts nothing
			continue
		}
		items, err := v.inside()
		from := len(numbers)
		if !v.isList() {
			numbers, err = v.appendNumber(numbers)
		} else if err == nil {
			numbers, err = flatten(numbers, items)
		}
		switch n := len(numbers) - from; {
		case err != nil:
			return numbers, err
		case n == 1, n == 4 && from%4 == 0, n == 2 && from == 16, n >= 16 && n <= 19 && n != 17 && from == 0:
		case n == 4 || n == 16:
			return numbers, errors.New("other numbers stand before the board, or among its rows; remove them, or name the columns in a header")
		default:
			return numbers, errorAbout(v.text, "%q has %s; a row has 4, a board 4 rows, and the cursor follows it", phrase.Count(n, "number"))
		}
	}
	return numbers, nil
}

// appendNumber appends the whole number that t is, or the four of a grid row such as 1003.
func (t token) appendNumber(numbers []int) ([]int, error) {
	text := strings.Map(fold, t.text)
	if n := len(text); (n == 1 || n == 4) && !strings.ContainsFunc(text, func(c rune) bool { return !isDigit(c) }) {
		for _, digit := range text {
			numbers = append(numbers, int(digit-'0'))
		}
		return numbers, nil
	}
	x, err := strconv.ParseFloat(text, 64)
	digits, _, _ := strings.Cut(strings.Replace(strings.ToLower(text), ".", "", 1), "e")
	switch n := int(min(x, 1e6)); {
	case t.kind == separator:
		return numbers, errors.New("a number is missing between two separators; write 0 for an empty cell")
	case t.kind != number:
		return numbers, errorAbout(t.text, "%q is not a number, and no code is run; write the value, or put # before a remark")
	case x < 0:
		return numbers, errorAbout(t.text, "%q is negative; cells, rows and columns count from 0")
	case x >= 1e6:
		return numbers, errorAbout(t.text, "%q is too large; put a space or a comma between numbers")
	case err != nil || strings.Trim(digits, "-0") != strings.Trim(strconv.Itoa(n), "0"): // x may have been rounded
		return numbers, errorAbout(t.text, "%q is not a whole number")
	default:
		return append(numbers, n), nil
	}
}
