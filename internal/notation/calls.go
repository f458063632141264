package notation

import (
	"cmp"
	"errors"
	"slices"
	"strings"
)

const (
	judgeInput = "입력값" // stands before the arguments in a report of the Programmers judge
	boardRun   = 15    // so many numbers in a run are a board, even one that has lost a cell
)

var errStrayBoard = errors.New("a board stands outside a call of solution, and no code is run; write it in the call, as in solution(" + example + ")")

// A program is text in which only the calls of solution count.
type program struct {
	*reader
	run    int // how many numbers have come in a row
	before token
}

// readCalls reads a test file to the end of the input.
func (r *reader) readCalls() {
	for p := (&program{reader: r}); r.begin(); {
		p.readLine()
	}
}

// readLine gives a record for each call on a line, and refuses what may be a part of one.
func (p *program) readLine() {
	for t := p.find(); t.kind != lineEnd; t = p.find() {
		record := p.newRecord(p.line)
		record.Text = strings.TrimSpace(p.text[:p.offset+len(p.restOfLine())])
		switch {
		case t.kind == end:
			record.Line = p.start.line
			p.give(record, p.cutShort())
			p.skipLine()
			return
		case t.kind == division:
			p.give(record, errorAbout(t.text, "%q may be a comment or a division; give the call, or the comment, a line of its own"))
		case t.kind != word:
			p.give(record, errStrayBoard)
		case isSolution(t) || t.text == judgeInput:
			p.give(record, p.call(record, t))
		default:
			p.give(record, errorAbout(t.text, "%q stands outside a call of solution; write it in the call"))
		}
		if strings.HasSuffix(p.taken(), "\n") { // the call has taken the line's end
			return
		}
	}
}

// find passes over tokens, and returns the first that matters: an end, the one that makes a
// board outside a call, or a word that starts a call or sets the face-up card.
func (p *program) find() token {
	for {
		t, had := p.next(), p.run
		defines := p.before.kind == typeName || slices.Contains([]string{"def", "func", "function", "fun", "fn"}, p.before.text)
		p.before, p.run = t, t.extend(p.run)
		switch {
		case t.kind <= lineEnd, t.kind == division, t.text == judgeInput:
		case had < boardRun && p.run >= boardRun, t.kind == closed && holdsBoard(t.text):
		case isSolution(t) && !defines && p.peek().mark == '(':
		case t.kind == word && p.peek().mark == '=' && columnOf(t.text).role == faceUp:
		default:
			continue
		}
		return t
	}
}

func isSolution(t token) bool { return t.kind == word && member(t.text) == "solution" }

// callFollows reports whether the statement that text starts with may call solution.
func callFollows(text string) bool {
	return strings.Contains(text[:max(strings.IndexAny(text, ";\n"), 0)], "solution(")
}

// call reads the arguments that follow the name of a call, and any named values right after them.
func (p *program) call(record *Record, name token) error {
	here, opening := p.place, p.next()
	if name.text != judgeInput {
		arguments, err := p.value(opening)
		if err != nil {
			p.goBack(here)
			p.skip(p.restOfLine())
			return err
		}
		err = record.set(position, []token{arguments})
		if err != nil || !p.nameFollows() {
			return err
		}
	}
	rest, err := p.values(nil, '\n')
	return cmp.Or(err, record.set(position, rest))
}

// nameFollows reports whether the likes of "face_up=" lie ahead.
func (s *source) nameFollows() bool {
	defer s.goBack(s.place)
	return s.next().kind == word && s.next().mark == '='
}

// extend returns the length of a run of numbers after t. Brackets, types and separators do not end one.
func (t token) extend(run int) int {
	switch t.kind {
	case number:
		numbers, _ := t.appendNumbers(nil)
		return run + len(numbers)
	case closed:
		return run + longestRun(t.contents())
	case opener, closer, separator, typeName, lineEnd:
		return run
	case word, symbol:
		if run%4 == 0 { // it may stand between grid rows
			return run
		}
	}
	return 0
}

var uncomment = strings.NewReplacer("#", " ", "//", " ", "/*", " ")

// longestRun returns the most numbers that follow one another in some text, even in a comment.
func longestRun(text string) (longest int) {
	s, run := sourceOf(uncomment.Replace(text)), 0
	for t := s.next(); t.kind != end; t = s.next() {
		run = t.extend(run)
		longest = max(longest, run)
	}
	return longest
}

func holdsBoard(text string) bool { return longestRun(text) >= boardRun }
