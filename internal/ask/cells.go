package ask

import (
	"bytes"
	"slices"
	"strings"

	"example.com/cardmatch/game"
)

// asCells writes answers as the cells of a table, in its dialect.
type asCells struct {
	asText
	delimiter rune
	separator string
	drawn     bool // it is Markdown or the like: bars between spaces, and no quotes
}

func (f asCells) numbers(dst []byte, ns []int) []byte { return appendNumbers(dst, ns, f.separator) }

func (f asCells) keys(dst []byte, keys []game.Key) []byte {
	return f.finish(f.asText.keys(dst, keys), len(dst))
}

func (f asCells) position(dst []byte, p game.Position) []byte {
	return f.finish(f.asText.position(dst, p), len(dst))
}

// finish puts quotes around the cell dst[from:], which holds none, if it needs them.
func (f asCells) finish(dst []byte, from int) []byte {
	if bytes.ContainsRune(dst[from:], f.delimiter) || f.delimiter == ' ' && from == len(dst) {
		return append(slices.Insert(dst, from, '"'), '"')
	}
	return dst
}

var drawnEscapes = strings.NewReplacer("|", `\|`, "\r\n", " ", "\n", " ")

// text appends any text as one cell, which no spreadsheet takes for a formula.
func (f asCells) text(dst []byte, text string) []byte {
	if strings.IndexAny(strings.TrimSpace(text), "=+-@") == 0 {
		text = "'" + text
	}
	switch {
	case f.drawn:
		return append(dst, drawnEscapes.Replace(text)...)
	case strings.ContainsAny(text, "\"\r\n"):
		return append(dst, `"`+strings.ReplaceAll(text, `"`, `""`)+`"`...)
	}
	return f.finish(append(dst, text...), len(dst))
}
