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
		for t := p.find(); t.kind != lineEnd; t = p.find() {
			record := r.newRecord(r.line)
			switch {
			case t.kind == end:
				r.give(record, r.cutShort())
				r.skipLine()
			case t.kind != word:
				r.give(record, errStrayBoard)
			default:
				r.give(record, p.call(record, t))
			}
			if t.kind == end || r.text[r.offset-1] == '\n' {
				break
			}
		}
	}
}

// find passes over tokens, and returns the first that matters: the word that starts a call,
// the one that makes a board outside any, or an end.
func (p *program) find() token {
	for {
		t, had := p.next(), p.run
		defines := p.before.kind == typeName || slices.Contains([]string{"def", "func", "function", "fun", "fn"}, p.before.text)
		p.before, p.run = t, t.extend(p.run)
		isCall := t.text == judgeInput || isSolution(t) && !defines && p.peek().mark == '('
		if isCall || t.kind <= lineEnd || had < boardRun && p.run >= boardRun || t.kind == closed && holdsBoard(t.text) {
			return t
		}
	}
}

func isSolution(t token) bool { return t.kind == word && member(t.text) == "solution" }

// callFollows reports whether the next statement on a line may call solution.
func callFollows(line string) bool {
	statement, _, _ := strings.Cut(line, ";")
	return strings.Contains(statement, "solution(")
}

// call reads the arguments that follow the name of a call, and a face_up=ROW,COL on its line.
func (p *program) call(record *Record, name token) error {
	here := p.place
	if name.text == judgeInput {
		p.next() // its 〉
	} else if arguments, err := p.value(p.next(), 0); err != nil {
		p.place = here
		p.skip(p.restOfLine())
		return err
	} else if err := record.set(position, arguments.items); err != nil || !namesFollow(p.restOfLine()) {
		return err
	}
	rest, err := p.values('\n', 1)
	return cmp.Or(err, record.set(position, rest))
}

func namesFollow(line string) bool {
	s := sourceOf(line)
	return s.next().kind == word && s.next().mark == '=' || hasPrefix(strings.TrimLeft(line, " ,;)"), "face")
}

// extend returns the length of a run of numbers after t. Brackets, types and separators do not end one.
func (t token) extend(run int) int {
	switch t.kind {
	case number:
		numbers, _ := t.appendNumber(nil)
		return run + len(numbers)
	case closed:
		return run + longestRun(t.contents())
	case opener, closer, separator, typeName, lineEnd:
		return run
	}
	return 0
}

var uncomment = strings.NewReplacer("#", " ", "/", " ")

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
