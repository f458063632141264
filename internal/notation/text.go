package notation

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf8"
)

func isDigit(c byte) bool  { return c-'0' < 10 }
func isLetter(c byte) bool { return (c|0x20)-'a' < 26 || c >= utf8.RuneSelf }
func isWord(c byte) bool   { return isDigit(c) || isLetter(c) || c == '_' }
func isOpener(c byte) bool { return c == '[' || c == '{' || c == '(' }
func isCloser(c byte) bool { return c == ']' || c == '}' || c == ')' }

// isSpace takes in the backticks that Markdown puts around code.
func isSpace(c byte) bool { return c == ' ' || c == '\t' || c == '\n' || c == '`' }

// isSeparator leaves out spaces, since two of those do not enclose an empty value.
func isSeparator(c byte) bool { return c == ',' || c == ';' || c == '|' }

func oneOf(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }

func closerOf(opener byte) byte {
	if opener == '(' {
		return ')'
	}
	return opener + 2
}

// opensQuote tells a quotation mark from an apostrophe and from inches.
func opensQuote(before, c byte) bool {
	return c == '"' && !isDigit(before) || c == '\'' && !isWord(before)
}

func startsNumber(before, c byte) bool { return isDigit(c) && !isDigit(before) && before != '.' }

// countNumbers counts by digits alone, for text that may have no structure.
func countNumbers(text []byte) (n int) {
	var before byte
	for _, c := range text {
		if startsNumber(before, c) {
			n++
		}
		before = c
	}
	return n
}

// show quotes the start of some user text, so that it is safe on one line of a terminal.
func show(text []byte) string {
	const most = 24
	if text = bytes.TrimSpace(text); len(text) <= most {
		return strconv.Quote(string(text))
	}
	end := most
	for end > 0 && !utf8.RuneStart(text[end]) {
		end--
	}
	return strconv.Quote(string(text[:end]) + "...")
}
