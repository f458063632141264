package notation

import (
	"errors"
	"slices"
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

// values appends the values up to the last mark, and takes that too. It leaves out types, and
// separators unless they make a blank cell. With an error, it returns what came before.
func (s *source) values(values []token, last rune) ([]token, error) {
	before, separators := end, 1 // so that a comma at the start makes a blank
	for {
		twoTabs := strings.HasPrefix(s.text[s.offset:], "\t\t")
		t, err := s.value(s.next())
		switch {
		case t.mark == last, t.mark == ';' && last == '\n' && callFollows(s.rest()):
			return values, nil
		case t.kind == end || t.kind == closer:
			return values, s.cutShort()
		case t.kind == typeName || t.kind == lineEnd || t.mark == '|' && len(values) == 0:
		case t.kind == separator:
			separators++
		case t.kind == word && before == word: // one name, as in "face up"
			name := &values[len(values)-1]
			name.text = name.text[:min(len(name.text), 100)] + " " + t.text
		case separators > 1, twoTabs && t.kind == number && separators == 0 && before > lineEnd && before != binder:
			// "1,,3" has a blank cell, and so has a sheet's "1\t\t3".
			values, separators = append(values, token{kind: separator}, t), 0
		default:
			values, separators = append(values, t), 0
		}
		if err != nil {
			return values, err
		}
		before = t.kind
	}
}

// value returns the value that starts with first: if that is an opener, all up to its closer.
func (s *source) value(first token) (_ token, err error) {
	if first.kind != opener {
		return first, nil
	}
	from, open := s.offset-len(first.text), append(make([]rune, 0, maxDepth), first.mark)
	for before := first.kind; len(open) > 0 && err == nil; {
		s.skipStrings()
		t, last := s.next(), open[len(open)-1]
		switch {
		case t.kind == opener && len(open) == maxDepth:
			err = errDeep
		case t.kind == opener:
			open = append(open, t.mark)
		case t.kind == closer && strings.IndexRune(")]}", t.mark) == strings.IndexRune("([{", last):
			open = open[:len(open)-1]
		case t.kind == closer || t.kind == end:
			err = s.cutShort()
		case t.kind == lineEnd && s.typed && before == number && last != '{' && s.line == s.start.line+1 && longestRun(s.text[from:s.offset]) >= 18:
			// "[[1,0,0,3],...,[3,0,1,0],1,0" has lost a bracket. Whoever typed it is waiting, so say so now.
			err = errOpen
		}
		before = t.kind
	}
	return token{closed, first.mark, s.text[from:s.offset]}, err
}

// skipStrings moves past strings that commas follow, as in a list of keys, quicker than tokens would.
func (s *source) skipStrings() {
	for text := s.rest(); strings.HasPrefix(text, `"`); {
		_, n := scanQuote(text)
		if n < 3 || !strings.HasPrefix(text[n:], ",") {
			return
		}
		rest := strings.TrimPrefix(text[n+1:], " ")
		s.offset, text = s.offset+len(text)-len(rest), rest
	}
}

// cutShort returns the error for a record that has ended before it is complete.
func (s *source) cutShort() error {
	if s.offset > maxRecord {
		return errTooLong
	}
	return errOpen
}

// parse returns the values in the text of a field.
func parse(text string) ([]token, error) {
	s := sourceOf(text + "\n)")
	values, err := s.values(make([]token, 0, min(len(text)/2+1, position.size())), ')')
	if err == nil && s.rest() != "\n" {
		err = errOpen
	} else if err == nil && len(values) == 0 && strings.ContainsAny(text, "#/") { // a sheet's "####" is not an empty field
		err = errorAbout(text, "%q is not a number")
	}
	return values, err
}

// unwrap takes away the brackets and quotes around all of some values.
func unwrap(values []token) (_ []token, err error) {
	for err == nil && len(values) == 1 && values[0].kind == closed {
		values, err = parse(values[0].contents())
	}
	return values, err
}

// flatten appends the numbers in values. Brackets may stand only around a number, a grid row,
// a board, a cursor or a position. So "[2,0,0],[0,0,0,0,2]" is refused, though it has eight.
func flatten(numbers []int, values []token) ([]int, error) {
	for _, v := range values {
		if v.kind == separator && len(numbers) == 18 { // a blank after the cursor shifts nothing
			continue
		}
		from := len(numbers)
		var err error
		numbers, err = v.appendNumbers(numbers)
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

// appendNumbers appends the whole number that t is, the four of a grid row such as 1003, or all that t encloses.
func (t token) appendNumbers(numbers []int) ([]int, error) {
	if t.kind == closed {
		var plain Record
		quick := plain.setPlain(board, t.text)
		if quick {
			return append(numbers, slices.Concat(plain.numbers[0][:], plain.numbers[1][:], plain.numbers[2][:], plain.numbers[3][:])...), nil
		}
		values, err := parse(t.contents())
		if err != nil {
			return numbers, err
		}
		return flatten(numbers, values)
	}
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
