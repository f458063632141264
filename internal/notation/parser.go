package notation

import (
	"cmp"
	"io"
	"slices"
	"strings"
)

// A parser builds the tree of a record's values.
type parser struct {
	text   string
	tokens []token // what is left of them; their brackets match, or are left open at the end
	spare  []value // allocated together
}

// parseText parses text that stands alone: a table's field, or what is in a string.
func parseText(text string, line int) ([]*value, error) {
	rec := record{text: text + "\n", tokens: make([]token, 0, min(len(text), 64))}
	lex := lexer{in: &source{text: []byte(rec.text), err: io.EOF}}
	for t := lex.next(); t.kind != tokenEnd && rec.err == nil; t = lex.next() {
		t.line = line
		rec.add(t)
	}
	rec.end(lex.err)
	return rec.parse(), rec.err
}

var endToken token

func (p *parser) peek(i int) *token {
	if i < len(p.tokens) {
		return &p.tokens[i]
	}
	return &endToken
}

// take passes over n tokens, and returns where the last one ends.
func (p *parser) take(n int) (end int) {
	end, p.tokens = p.tokens[n-1].end, p.tokens[n:]
	return end
}

// items parses up to the end of a list.
func (p *parser) items() []*value {
	items, separators := make([]*value, 0, 4), 0
	for t := p.peek(0); t.kind != tokenEnd && t.kind != tokenClose; t = p.peek(0) {
		if t.kind == tokenSeparator {
			p.take(1)
			separators++
			continue
		}
		if separators > 1 && len(items) > 0 {
			items = append(items, &value{line: t.line})
		}
		items, separators = append(items, p.value()), 0
	}
	return spreadNames(items)
}

// spreadNames makes "r = 1, c = 0" of "r, c = 1, 0".
func spreadNames(items []*value) []*value {
	n := slices.IndexFunc(items, func(v *value) bool { return v.kind != kindWords || isNamed(v) })
	if n <= 0 || items[n].sign != '=' || unnamed(items[n:]) <= n {
		return items
	}
	for i := n; i >= 0; i-- {
		items[n+i].role, items[n+i].name, items[n+i].sign = items[i].role, items[i].name, '='
	}
	return items[n:]
}

// A phrase is a run of words and operators, before it is known to be a label, a type, a
// function or a value.
type phrase struct {
	start, end int
	role       role   // of its name
	name       string // the last word that names a field, or else that has a role, or else is no type
	nameIsLast bool
	unknown    bool // it has a word or an operator that might change a value
	typed      bool // it has sizes or type arguments
}

func (w *phrase) addWord(word string) {
	r := roleOf(member(word))
	if w.nameIsLast && (r != noRole || strings.EqualFold(word, "up")) && len(w.name) <= len("face_up") {
		if both := roleOf(w.name + word); both.isField() { // as in "face up" and "cursor row"
			word, r, w.unknown = w.name+word, both, false
		}
	}
	w.unknown = w.unknown || r == noRole && !keepsValue(word)
	w.nameIsLast = r.isField() || !w.role.isField() && r != noRole || w.role == noRole && word != "int"
	if w.nameIsLast {
		w.role, w.name = r, word
	}
}

// phrase parses any words. A string or a number among them is part of a label.
func (p *parser) phrase() phrase {
	w := phrase{start: p.peek(0).start}
	for {
		t, next, n := p.peek(0), p.peek(1), 1
		text, hasWords := p.text[t.start:t.end], w.end > 0
		switch {
		case t.kind == tokenWord:
			w.addWord(strings.Map(fold, text))
			n += p.typeArguments()
			w.typed = w.typed || n > 1
		case t.is(tokenOperator, '-') && next.kind == tokenWord && strings.EqualFold(w.name, "face"):
		case t.kind == tokenOperator:
			isBullet := t.char == '-' && !hasWords && next.kind != tokenNumber
			harmless := isBullet || oneOf(rune(t.char), "*&!:>") // as in vec!, std::array, pointers and prompts
			w.unknown = w.unknown || w.role.isField() || !harmless
			w.nameIsLast = false
		case t.is(tokenOpen, '[') && (next.is(tokenClose, ']') || next.kind != tokenOpen && p.peek(2).is(tokenClose, ']')):
			n = slices.IndexFunc(p.tokens, func(t token) bool { return t.kind == tokenClose }) + 1
			if !hasWords && p.peek(n).kind != tokenWord && !p.peek(n).is(tokenOpen, '[') {
				return w // a short list, and not the size in int[4] or [4]int
			}
			w.typed = true
		case t.kind == tokenString && next.kind == tokenSign && !opensBoard(text):
			w.role, w.name = roleOf(text), unquote(text)
		case t.kind == tokenNumber && hasWords && next.is(tokenSign, ':'): // as in "Example 1:"
		default:
			return w
		}
		w.end = p.take(n)
	}
}

// typeArguments returns how many tokens after a word are the likes of <array<int, 4>, 4>.
func (p *parser) typeArguments() int {
	for i, depth := 1, 0; i < maxDepth && p.peek(1).is(tokenOperator, '<'); i++ {
		switch t := p.peek(i); {
		case t.kind == tokenEnd || t.kind == tokenSign || t.kind == tokenOpen || t.kind == tokenClose:
			return 0
		case t.is(tokenOperator, '<'):
			depth++
		case t.is(tokenOperator, '>') && depth == 1:
			return i
		case t.is(tokenOperator, '>'):
			depth--
		}
	}
	return 0
}

func (p *parser) value() *value {
	if len(p.spare) == 0 {
		p.spare = make([]value, len(p.tokens)/2+1)
	}
	v := &p.spare[0]
	v.line, p.spare = p.peek(0).line, p.spare[1:]
	w := p.phrase()
	for ; p.peek(0).kind == tokenSign; w = p.phrase() {
		// Of two labels, as in "Input: board =" and "r: int =", the field's counts.
		v.changed = v.changed || v.role.isField() && w.role.isField()
		if w.role.isField() || !v.role.isField() && v.sign != ':' || v.role > roleFaceUp {
			v.role, v.name = w.role, w.name
		}
		v.sign = p.peek(0).char
		p.take(1)
	}
	p.operand(v, &w)
	if v.sign == ':' && v.open == '[' && !v.inside && p.peek(0).is(tokenSign, '=') { // that was a type
		p.take(1)
		*v, w = value{line: v.line, role: v.role, name: v.name, sign: '='}, p.phrase()
		p.operand(v, &w)
	}
	return v
}

// operand parses what follows a value's label and its words w.
func (p *parser) operand(v *value, w *phrase) {
	t, words := p.peek(0), p.text[min(w.start, w.end):w.end]
	namesIt := w.nameIsLast && w.role != noRole || w.role == roleFaceUp
	isLabel := namesIt && !v.role.isField() && (t.kind == tokenNumber || w.role >= roleBoard && w.role.isField())
	ownField := words != "" && t.kind == tokenOpen && strings.Contains(p.text[w.end:t.start], "\t")
	if ownField || t.kind != tokenNumber && t.kind != tokenString && t.kind != tokenOpen {
		if words != "" {
			v.kind, v.text, v.changed = kindWords, words, w.unknown
		}
		if !isNamed(v) {
			v.role, v.name = w.role, w.name
		}
		return
	}
	start, end := w.start, p.take(1)
	switch t.kind {
	case tokenNumber:
		v.kind, w.unknown = kindNumber, w.unknown || words != "" && !isLabel
	case tokenString:
		v.setString(unquote(p.text[t.start:t.end]))
	default:
		v.kind, v.open, v.head, v.items = kindList, t.char, words, p.items()
		if len(p.tokens) > 0 {
			end = p.take(1)
		}
		v.findBoard()
		if t.char == '{' && (w.typed || w.end == t.start) { // a type, or a declaration
			v.name, w.unknown = cmp.Or(v.name, w.name), false
		}
	}
	if isLabel && !w.unknown { // as in "row 1"
		v.role, v.name, v.sign, start = w.role, w.name, ' ', t.start
	}
	next := p.peek(0)
	if next.kind == tokenOperator || next.kind == tokenNumber && next.start == end && !isDigit(next.char) {
		w.unknown, end = true, next.end
	}
	v.text, v.changed = p.text[start:end], v.changed || w.unknown
	if v.kind == kindNumber {
		v.text = strings.Map(fold, v.text)
	}
}

// setString reads a string as a list if it starts like data, since CSV and shells quote
// boards and numbers, or if it calls solution, as an f-string can.
func (v *value) setString(text string) {
	if i := strings.Index(text, "{solution("); i >= 0 {
		text = text[i:max(i+1, strings.LastIndexByte(text, '}')+1)]
	}
	if text == "" {
		return
	}
	v.kind = kindText
	if !isDigit(text[0]) && !isOpener(text[0]) {
		return
	}
	if items, err := parseText(text, v.line); err == nil {
		v.kind, v.open, v.items = kindList, '"', items
		v.findBoard()
	}
}

func unquote(text string) string {
	return strings.TrimFunc(strings.ReplaceAll(text, `\"`, `"`), func(c rune) bool { return oneOf(fold(c), `"' `) })
}
