package notation

import (
	"slices"
	"strings"

	"github.com/valyala/fastjson"
)

// An objectReader reads a JSON object as the one row of a table, whose header is its keys.
type objectReader struct {
	parser fastjson.Parser
	keys   []string // of the last object, as the next is likely to have the same
	header *header
	values []*fastjson.Value
	cells  []string
	text   []byte
}

// read takes in text if it is one JSON object with a key for the board, and reports whether it is.
func (o *objectReader) read(f *fields, text []byte) bool {
	root, err := o.parser.ParseBytes(text)
	if err != nil || root.Type() != fastjson.TypeObject {
		return false
	}
	o.values, o.cells = o.values[:0], o.cells[:0]
	root.GetObject().Visit(func(key []byte, v *fastjson.Value) {
		if n := len(o.values); n == len(o.keys) || o.keys[n] != string(key) {
			o.keys, o.header = append(o.keys[:n], string(key)), nil
		}
		o.values = append(o.values, v)
	})
	if o.header == nil || len(o.keys) > len(o.values) {
		o.keys = o.keys[:len(o.values)]
		o.header = newHeader(o.keys)
	}
	if !o.header.has[roleBoard] || o.header.err != nil {
		return false
	}
	for i, v := range o.values {
		switch {
		case !o.header.columns[i].role.isField():
			o.text = o.text[:0]
		case v.Type() == fastjson.TypeString:
			o.text = append(o.text[:0], v.GetStringBytes()...)
		default:
			o.text = v.MarshalTo(o.text[:0])
		}
		o.cells = append(o.cells, string(o.text))
	}
	o.header.read(f, o.cells)
	return true
}

// readObject takes in an object from the parser: one that is not JSON, or stands in code, or
// has its board further in.
func (f *fields) readObject(v *value) {
	keys, cells := namesAndTexts(v.items)
	h := newHeader(keys)
	h.read(f, cells)
	if !h.has[roleBoard] && f.byOrder && slices.ContainsFunc(keys, reorders) {
		f.fail(v.line, errOrder)
	}
}

func namesAndTexts(items []*value) (names, texts []string) {
	for len(items) > 0 {
		n := unnamed(items) // more than one in the likes of {cursor: 1, 0}
		var parts []string
		for _, v := range items[:n] {
			parts = append(parts, v.text)
		}
		names, texts, items = append(names, items[0].name), append(texts, strings.Join(parts, " , ")), items[n:]
	}
	return names, texts
}
