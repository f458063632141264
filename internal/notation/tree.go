package notation

import (
	"bytes"
	"errors"
	"fmt"
)

var (
	errTooDeep   = errors.New("the brackets are nested too deeply")
	errOpenQuote = errors.New("a quote is never closed")
)

// A parser builds the tree of a record's values. It reuses its memory, so a tree is
// valid until the next is built.
type parser struct {
	text    []byte
	pos     int
	pending []value // the items so far of the lists that are open
	arena   []value // the items of the lists that are closed
	fault
}

// A fault is the first thing found wrong in a record.
type fault struct {
	err error
	at  int
}

func (f *fault) fail(at int, err error) {
	if f.err == nil {
		f.err, f.at = err, at
	}
}

func (p *parser) parse(text []byte) ([]value, fault) {
	*p = parser{text: text, pending: p.pending[:0], arena: p.arena[:0]}
	items := p.items(0, 0)
	return items, p.fault
}

// byteAt returns 0 outside the text, which holds no NUL.
func (p *parser) byteAt(i int) byte {
	if uint(i) < uint(len(p.text)) {
		return p.text[i]
	}
	return 0
}

// afterSpace returns the offset of the next thing from i on.
func (p *parser) afterSpace(i int) int {
	for isSpace(p.byteAt(i)) || p.byteAt(i) == '\\' && (p.byteAt(i+1) == '\n' || p.byteAt(i+1) == 0) {
		i++
	}
	return i
}

// items parses up to closer, which is 0 for the end of the text.
func (p *parser) items(closer byte, depth int) []value {
	if depth > maxDepth {
		p.fail(p.pos, errTooDeep)
	}
	base, start, separators := len(p.pending), p.pos, 0
	for p.err == nil {
		p.pos = p.afterSpace(p.pos)
		c := p.byteAt(p.pos)
		if c == closer {
			p.pos++
			break
		}
		switch {
		case c == 0:
			p.fail(start-1, fmt.Errorf(`a "%c" is never closed`, p.text[start-1]))
		case isCloser(c) && closer != 0:
			p.fail(p.pos, fmt.Errorf(`found "%c" where a "%c" is missing`, c, closer))
		case isCloser(c):
			p.fail(p.pos, fmt.Errorf(`a "%c" closes nothing`, c))
		case isSeparator(c):
			p.pos++
			separators++
		default:
			if separators > 1 && len(p.pending) > base {
				p.pending = append(p.pending, value{at: p.pos})
			}
			separators = 0
			var v value
			p.value(&v, depth)
			p.pending = append(p.pending, v)
		}
	}
	first := len(p.arena)
	p.arena = append(p.arena, spreadNames(p.pending[base:])...)
	p.pending = p.pending[:base]
	return p.arena[first:]
}

// spreadNames turns "r, c = 1, 0" into "r = 1, c = 0".
func spreadNames(items []value) []value {
	n := 0
	for n < len(items) && items[n].kind == kindWords && !items[n].labelled {
		n++
	}
	if n == 0 || len(items) < 2*n+1 || !items[n].labelled || items[0].role == noRole {
		return items
	}
	values := items[n:]
	for i := 1; i <= n; i++ {
		if values[i].named() {
			return items
		}
	}
	values[n].role, values[n].name, values[n].labelled = values[0].role, values[0].name, true
	for i := range n {
		values[i].role, values[i].name, values[i].labelled = items[i].role, items[i].name, true
	}
	return values
}

// A phrase is a run of words, before it is known to be a label, a type or a value.
type phrase struct {
	start, end int
	last       []byte
	role       role   // of the last word that has one
	name       []byte // that word, or else the last
	roleIsLast bool
}

func (w *phrase) empty() bool { return w.end == 0 }

func (w *phrase) extend(start, end int) {
	if w.empty() {
		w.start = start
	}
	w.end, w.roleIsLast = end, false
}

func (w *phrase) addWord(text []byte, start, end int) {
	word := text[start:end]
	r := roleOf(word)
	if bytes.EqualFold(word, []byte("up")) && bytes.EqualFold(w.last, []byte("face")) || w.role == roleFaceUp {
		r = roleFaceUp
	}
	w.extend(start, end)
	w.last, w.roleIsLast = word, r != noRole
	if r != noRole || w.role == noRole {
		w.role, w.name = r, word
	}
}

// value parses one value into v. What its words are shows only in what comes after them.
func (p *parser) value(v *value, depth int) {
	var words phrase
	typed := false // after "name:", a type may come before the "="
	for p.err == nil {
		p.pos = p.afterSpace(p.pos)
		start, c := p.pos, p.byteAt(p.pos)
		v.at = start
		switch {
		case p.startsNumber(start):
			p.skipNumber()
			if words.empty() || p.byteAt(p.pos) != ':' {
				p.endNumber(v, &words)
				return
			}
			words.extend(start, p.pos) // as in "Example 1:"
		case c == 0 || isCloser(c) || isSeparator(c):
			p.endWords(v, &words)
			return
		case p.labelEnd(start) > start:
			p.pos = p.labelEnd(start)
			if !typed || c != '=' || words.role != noRole {
				v.role, v.name = words.role, words.name
			}
			v.labelled, typed, words = true, c == ':', phrase{}
		case c == '[' && p.skipSizes(!words.empty()):
			words.extend(start, p.pos)
		case isOpener(c):
			p.list(v, &words, depth)
			if !typed || !v.isArrayType() || p.byteAt(p.afterSpace(p.pos)) != '=' {
				return
			}
			*v = value{role: v.role, name: v.name, labelled: true}
		case opensQuote(p.byteAt(start-1), c):
			end := p.quoteEnd(start)
			if next := p.afterSpace(end + 1); p.byteAt(next) != ':' && p.byteAt(next+1) != '>' || p.labelEnd(next) == next {
				p.quoted(v, end, depth)
				return
			}
			words.addWord(p.text, start+1, end)
			p.pos = end + 1
		case isWord(c):
			for isWord(p.byteAt(p.pos)) {
				p.pos++
			}
			words.addWord(p.text, start, p.pos)
			p.skipTypeArguments()
		default:
			p.pos++
			words.extend(start, p.pos)
		}
	}
}

// isArrayType knows Rust's [[u8; 4]; 4].
func (v *value) isArrayType() bool {
	return v.open == '[' && len(v.items) == 2 && v.items[0].kind == kindList && v.items[1].kind != kindList
}

func (p *parser) startsNumber(i int) bool {
	c := p.byteAt(i)
	return isDigit(c) || (c == '-' || c == '.') && isDigit(p.byteAt(i+1))
}

// skipNumber takes in what clings to the digits, so that 0x1 is one bad number.
func (p *parser) skipNumber() {
	for p.pos++; ; p.pos++ {
		c := p.byteAt(p.pos)
		if signed := (c == '+' || c == '-') && p.text[p.pos-1]|0x20 == 'e'; !signed && !isWord(c) && c != '.' {
			return
		}
	}
}

func (p *parser) endNumber(v *value, words *phrase) {
	v.kind = kindNumber
	switch {
	case words.empty():
	case words.roleIsLast && v.role != roleFaceUp: // as in "row 1"
		v.role, v.name = words.role, words.name
	default:
		v.computed, v.at = true, words.start
	}
	p.endValue(v)
}

func (p *parser) endWords(v *value, words *phrase) {
	if words.empty() {
		return
	}
	v.kind, v.at, v.text = kindWords, words.start, p.text[words.start:words.end]
	if !v.labelled && words.roleIsLast {
		v.role, v.name = words.role, words.name
	}
}

// endValue looks behind a number or a list for arithmetic or a method.
func (p *parser) endValue(v *value) {
	end := p.pos
	next := p.afterSpace(end)
	if c := p.byteAt(next); !isSeparator(c) && oneOf(c, `+-*/%.^&<>!?\`) && p.labelEnd(next) == next && (next == end || !p.startsNumber(next)) {
		v.computed, end = true, next+1
	}
	v.text = p.text[v.at:end]
}

// labelEnd returns the end of a sign such as "=", ":=" or "->" at i, or i if there is none.
func (p *parser) labelEnd(i int) int {
	switch c, next := p.byteAt(i), p.byteAt(i+1); {
	case c == ':' && (next == ':' || p.byteAt(i-1) == ':'): // as in std::vector
	case (c == '-' || c == '=') && next == '>', c == '<' && next == '-', c == ':' && next == '=':
		return i + 2
	case c == ':' || c == '=' && !oneOf(p.byteAt(i-1), "+-*/"):
		return i + 1
	}
	return i
}

// skipSizes passes over the brackets of a type, which stand after a word (int[4][4]) or
// right before one ([4][4]int).
func (p *parser) skipSizes(afterWord bool) bool {
	end := p.pos
	for n := 0; n < 3 && p.byteAt(end) == '['; n++ {
		i := p.afterSpace(end + 1)
		for isWord(p.byteAt(i)) || p.byteAt(i) == '.' {
			i++
		}
		if i = p.afterSpace(i); p.byteAt(i) == ',' && p.byteAt(i-1) == '[' {
			i++
		}
		if p.byteAt(i) != ']' {
			break
		}
		end = i + 1
	}
	if end == p.pos || !afterWord && !isLetter(p.byteAt(end)) {
		return false
	}
	p.pos = end
	return true
}

// skipTypeArguments passes over the likes of <array<int, 4>, 4>.
func (p *parser) skipTypeArguments() {
	const longest = 100
	if p.byteAt(p.pos) != '<' {
		return
	}
	for i, depth := p.pos, 0; i < p.pos+longest && !oneOf(p.byteAt(i), "\x00=({"); i++ {
		switch p.text[i] {
		case '<':
			depth++
		case '>':
			if depth--; depth == 0 {
				p.pos = i + 1
				return
			}
		}
	}
}

func (p *parser) list(v *value, words *phrase, depth int) {
	v.kind, v.open, v.head = kindList, p.text[p.pos], words.last
	if r := words.role; !v.labelled && (r == roleBoard || r == roleCursor || r == roleFaceUp) {
		v.role, v.name = r, words.name
		if bytes.Equal(v.head, v.name) {
			v.head = nil
		}
	}
	p.pos++
	if v.items = p.items(closerOf(v.open), depth+1); p.err == nil {
		p.endValue(v)
		v.findBoards()
	}
}

func (p *parser) quoteEnd(start int) int {
	for i := start + 1; i < len(p.text); i++ {
		switch p.text[i] {
		case p.text[start]:
			return i
		case '\\':
			i++
		}
	}
	p.fail(start, errOpenQuote)
	return len(p.text)
}

// quoted reads a string as a list if it starts like data, since CSV and shells quote
// boards and numbers.
func (p *parser) quoted(v *value, end, depth int) {
	if p.err != nil {
		return
	}
	text, inside := p.text, p.afterSpace(p.pos+1)
	v.kind = kindText
	if inside == end {
		v.kind = kindEmpty
	} else if p.startsNumber(inside) || isOpener(text[inside]) {
		p.text, p.pos = text[:end], inside
		if items := p.items(0, depth+1); p.err == nil {
			v.kind, v.open, v.items = kindList, '"', items
			v.findBoards()
		}
		p.text, p.fault = text, fault{}
	}
	p.pos = end + 1
	p.endValue(v)
}
