package ask

import (
	"strconv"

	"example.com/cardmatch/game"
)

// A form is a way to write each kind of answer.
type form interface {
	number(dst []byte, n int) []byte
	numbers(dst []byte, ns []int) []byte
	keys(dst []byte, keys []game.Key) []byte
	position(dst []byte, p game.Position) []byte
}

// asText writes lists between spaces.
type asText struct{}

func (asText) number(dst []byte, n int) []byte         { return AppendNumber(dst, n) }
func (asText) numbers(dst []byte, ns []int) []byte     { return appendNumbers(dst, ns, " ") }
func (asText) keys(dst []byte, keys []game.Key) []byte { return AppendKeys(dst, keys, " ") }

func (asText) position(dst []byte, p game.Position) []byte {
	dst, _ = p.AppendText(dst)
	return dst
}

// asJSON writes the values of docs/commands.md.
type asJSON struct{}

func (asJSON) number(dst []byte, n int) []byte             { return AppendNumber(dst, n) }
func (asJSON) position(dst []byte, p game.Position) []byte { return p.AppendJSON(dst) }

func (asJSON) numbers(dst []byte, ns []int) []byte {
	return append(appendNumbers(append(dst, '['), ns, ","), ']')
}

func (asJSON) keys(dst []byte, keys []game.Key) []byte {
	if len(keys) == 0 {
		return append(dst, "[]"...)
	}
	return append(AppendKeys(append(dst, `["`...), keys, `","`), `"]`...)
}

// AppendNumber appends n in decimal. It is quick for the numbers of a game.
func AppendNumber(dst []byte, n int) []byte {
	switch {
	case uint(n) < 10:
		return append(dst, '0'+byte(n))
	case uint(n) < 100:
		return append(dst, '0'+byte(n)/10, '0'+byte(n)%10)
	}
	return strconv.AppendInt(dst, int64(n), 10)
}

func appendNumbers(dst []byte, ns []int, separator string) []byte {
	for i, n := range ns {
		if i > 0 {
			dst = appendShort(dst, separator)
		}
		dst = AppendNumber(dst, n)
	}
	return dst
}

// AppendKeys appends the names of keys, with a separator between them.
func AppendKeys(dst []byte, keys []game.Key, separator string) []byte {
	for i, key := range keys {
		if i > 0 {
			dst = appendShort(dst, separator)
		}
		dst = append(dst, key.String()...)
	}
	return dst
}

// appendShort appends a few bytes, for which a call to copy them would be most of the cost.
func appendShort(dst []byte, text string) []byte {
	for i := range len(text) {
		dst = append(dst, text[i])
	}
	return dst
}
