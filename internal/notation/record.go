package notation

import (
	"bytes"
	"errors"
	"fmt"

	"example.com/cardmatch/internal/engine/board"
)

const maxDepth = 64

var errTooLong = errors.New("more than 64 KiB of text for one position")

// A record is a line, with the lines after it while a bracket is open, or else one element
// of a list of positions.
type record struct {
	text   string
	tokens []token // less line ends
	open   []int   // the tokens whose brackets are not closed yet
	size   int     // in the source
	resume int     // the offset of a later line that starts a position, or 0
	block  bool    // it ends with the brace that opens a block of code

	outer     int  // the token of the outermost bracket around positions, if it has found any
	positions int  // how many it has found, counting a list of them as two
	isList    bool // they stand right in outer

	err  error
	line int // of err
}

func (rec *record) fail(line int, err error) {
	if rec.err == nil {
		rec.line, rec.err = line, err
	}
}

func (rec *record) parse() []*value {
	if rec.err != nil {
		return nil
	}
	return (&parser{text: rec.text, tokens: rec.tokens}).items()
}

// back returns the token that is n from the end.
func (rec *record) back(n int) *token {
	if n > len(rec.tokens) {
		return &endToken
	}
	return &rec.tokens[len(rec.tokens)-n]
}

// isObject reports whether the token at i starts the likes of {"key":.
func (rec *record) isObject(i int) bool {
	return i+2 < len(rec.tokens) && rec.tokens[i].is(tokenOpen, '{') && rec.tokens[i+2].is(tokenSign, ':')
}

func (rec *record) innermost() token { return rec.tokens[rec.open[len(rec.open)-1]] }

// add appends a token, and returns where the value that it ends starts. A closer also closes
// whatever is open inside its list, which keeps one lost bracket from spreading.
func (rec *record) add(t token) (start int) {
	start = len(rec.tokens)
	switch t.kind {
	case tokenNewline:
		return start
	case tokenOpen:
		rec.open = append(rec.open, start)
		if len(rec.open) > maxDepth {
			rec.fail(t.line, errors.New("the brackets are nested too deeply"))
		}
	case tokenClose:
		i := len(rec.open) - 1
		for i >= 0 && closerOf(rec.tokens[rec.open[i]].char) != t.char {
			i--
		}
		if i < len(rec.open)-1 && rec.err == nil {
			rec.fail(t.line, fmt.Errorf(`found "%c" where a "%c" is missing`, t.char, closerOf(rec.innermost().char)))
		}
		if i < 0 {
			rec.fail(t.line, fmt.Errorf(`a "%c" closes nothing`, t.char))
			return start
		}
		start, rec.open = rec.open[i], rec.open[:i]
	}
	rec.tokens = append(rec.tokens, t)
	return start
}

// end notes what is left open.
func (rec *record) end(lexerErr error) {
	rec.fail(rec.back(1).line, lexerErr)
	if len(rec.open) > 0 {
		rec.fail(rec.innermost().line, fmt.Errorf(`a "%c" is never closed`, rec.innermost().char))
	}
}

// cut finds the tokens of the next record.
func (r *Reader) cut() *record {
	rec, around := &r.record, r.container()
	*rec = record{tokens: rec.tokens[:0], open: rec.open[:0]}
	lex := lexer{in: &r.in, line: r.in.line}
	for ended := false; !ended; {
		t, outside := lex.next(), len(rec.open) == 0
		rec.size = t.end
		switch {
		case t.end > maxText && t.kind != tokenNewline:
			rec.err, rec.line, ended = errTooLong, r.in.line, true
		case t.kind == tokenEnd || len(rec.open) > maxDepth:
			ended = true
		case t.kind == tokenNewline:
			brokenAtOnce := t.line == r.in.line && (lex.err != nil || rec.err != nil)
			ended = brokenAtOnce || r.endsWithLine(t)
		case outside && t.is(tokenSeparator, ',') && (around.closer != 0 || rec.isObject(0)):
			ended = true
		case outside && t.is(tokenClose, around.closer), t.is(tokenOpen, '{') && rec.awaitsKey():
			rec.size, rec.resume, ended = t.start, 0, true
		case outside && t.is(tokenSign, ':') && around.isList && len(rec.tokens) == 1 && rec.tokens[0].kind == tokenString:
			rec.fail(t.line, errors.New(`a "{" is missing`)) // the object is still one element
			rec.tokens, rec.open = append(rec.tokens[:0], token{kind: tokenOpen, char: '{'}, t, t), append(rec.open, 0)
		default:
			r.countPosition(rec.add(t))
			// A list is entered at once, so that its positions are answered before it is closed.
			ended = rec.positions > 1 && !rec.isObject(rec.outer) || around.isList && len(rec.open) == 0 && rec.isObject(0)
		}
	}
	rec.end(lex.err)
	rec.text, rec.line = string(r.in.rest()[:rec.size]), max(rec.line, r.in.line)
	return rec
}

// awaitsKey reports whether the record is an object that has no place for another now.
func (rec *record) awaitsKey() bool {
	last := rec.back(1)
	return rec.isObject(0) && len(rec.open) <= 1 && (last.kind == tokenSeparator || last.kind == tokenNumber || last.is(tokenClose, '}'))
}

// countPosition notes whether the tokens from start on are a position inside [] or {}: they
// have its 18 numbers, or start the first object of an array.
func (r *Reader) countPosition(start int) {
	rec := &r.record
	if len(rec.open) == 0 || rec.err != nil || r.container().isList && !rec.isObject(0) {
		return
	}
	if len(rec.tokens) == 4 && rec.tokens[0].char == '[' && rec.isObject(1) {
		rec.outer, rec.positions, rec.isList = 0, 2, true
	}
	last, parent := rec.back(1), rec.open[len(rec.open)-1]
	if last.kind != tokenClose && last.kind != tokenString || rec.tokens[parent].char == '(' {
		return
	}
	element, before := r.in.rest()[rec.tokens[start].start:last.end], r.in.rest()[:rec.tokens[rec.open[0]].start]
	if len(element) < plainNumbers || countCells(element) < plainNumbers || opensBoard(before) {
		return
	}
	if rec.back(2).kind == tokenClose && opensBoard(element[:3]) { // only a board, with a row too many
		return
	}
	rec.outer, rec.positions = rec.open[0], rec.positions+1
	if !rec.isObject(parent) {
		rec.positions, rec.isList = rec.positions+1, rec.isList || len(rec.open) == 1
	}
}

// endsWithLine reports whether the record ends at the line end t. With a bracket open it
// goes on, unless the next line starts a position where no value is awaited.
func (r *Reader) endsWithLine(t token) bool {
	rec := &r.record
	last, before := rec.back(1), rec.back(2)
	if len(rec.open) == 0 {
		return !last.is(tokenSign, '=') || !before.is(tokenClose, ']') && roleOf(r.spelling(before)) != roleBoard
	}
	// No further line can mend a board that is left open after its cursor, and its writer may be waiting.
	text := r.in.rest()[rec.tokens[0].start:t.start]
	if t.line == r.in.line && last.kind == tokenNumber && opensBoard(text[:min(len(text), 3)]) && countCells(text) >= plainNumbers {
		return true
	}
	next := r.in.lineAt(t.end)
	if last.is(tokenOpen, '{') && r.opensBlock(next) {
		rec.open, rec.block = rec.open[:0], true
		return true
	}
	if !r.startsPosition(next) {
		return false
	}
	if rec.resume == 0 {
		rec.resume = t.end
	}
	inBoard := rec.innermost().char == '[' && (before.kind == tokenNumber || before.is(tokenClose, ']'))
	return last.kind != tokenOpen && last.kind != tokenSign && (last.kind != tokenSeparator || inBoard)
}

func (r *Reader) spelling(t *token) string { return string(r.in.rest()[t.start:t.end]) }

// opensBlock tells a brace at the end of a line of code from that of a board or an object.
func (r *Reader) opensBlock(nextLine []byte) bool {
	before, next := r.record.back(2), bytes.TrimSpace(nextLine)
	switch {
	case len(next) > 0 && oneOf(rune(next[0]), `"'{[(0123456789`):
		return false
	case before.kind == tokenEnd:
		return r.inCode
	case before.is(tokenClose, ')') || before.is(tokenSign, '>'):
		return true
	}
	awaitsValue := before.kind == tokenSign || before.kind == tokenClose || r.spelling(before) == "struct"
	return !awaitsValue && isKeyword(r.spelling(&r.record.tokens[0]))
}

// startsPosition reports whether a line inside an open bracket looks like the first of
// another record.
func (r *Reader) startsPosition(line []byte) bool {
	rec, text := &r.record, bytes.TrimLeft(line, " \t")
	if len(text) < 2 || len(line)-len(text) > r.indent || isCloser(text[0]) || text[0] == ',' {
		return false
	}
	name, _, assigns := bytes.Cut(text, []byte("="))
	switch {
	case text[0] == '"' || text[0] == '\'':
		return !rec.isObject(0) && opensBoard(text)
	case text[0] == '{' && rec.tokens[0].char == '{' && !isDigit(text[1]):
		return true
	}
	isPlain := countCells(text) >= board.Cells && !bytes.ContainsAny(text, "]})")
	setsField := assigns && isLetter(rune(text[0])) && roleOf(string(name)).isField()
	return isPlain || opensBoard(text) || setsField && rec.innermost().char != '('
}

// discard passes over a record that is too long to keep: to where its brackets close, or to
// a line that is not indented.
func (r *Reader) discard() {
	inElement := r.container().closer != 0
	depth, quoted, escaped := 0, false, false
	for n := 0; ; {
		c, size := r.in.char(0)
		if size == 0 || n > maxText && !r.in.midLine && !oneOf(c, " \t\n]})") {
			return
		}
		r.in.skip(size)
		switch {
		case c == '\n' || c == '"' && !escaped:
			quoted = !quoted && c == '"'
		case !quoted && isOpener(c):
			depth++
		case !quoted && isCloser(c):
			depth--
		}
		n, escaped = n+size, c == '\\' && !escaped
		if n > maxText && depth <= 0 && !quoted && (c == '\n' || inElement && (c == ',' || isCloser(c))) {
			return
		}
	}
}

func countDigits[T string | []byte](text T) (n int) {
	for i := range len(text) {
		if isDigit(text[i]) {
			n++
		}
	}
	return n
}

// countCells counts the numbers in text that may have no structure. A row such as 1003 is four.
func countCells(text []byte) (n int) {
	for number := range bytes.FieldsFuncSeq(text, func(c rune) bool { return !isDigit(c) && c != '.' && c != 'e' && c != '+' }) {
		switch digits := countDigits(number); {
		case digits == 4 && len(number) == 4:
			n += 4
		case digits > 0:
			n++
		}
	}
	return n
}

// opensBoard looks for two brackets and then a digit.
func opensBoard[T string | []byte](text T) bool {
	brackets := 0
	for i := range len(text) {
		switch c := text[i]; {
		case c == '[' || c == '{':
			brackets++
		case isDigit(c) && brackets >= 2:
			return true
		case c > ' ':
			brackets = 0
		}
	}
	return false
}
