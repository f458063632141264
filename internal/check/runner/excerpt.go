package runner

import (
	"strings"
	"sync"
	"unicode"
)

const excerptBytes = 4096

// An excerpt keeps the end of all that is written to it, or else the start.
type excerpt struct {
	head bool

	mu   sync.Mutex
	text []byte
}

func (e *excerpt) Write(data []byte) (int, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.text = append(e.text, data...)
	if extra := len(e.text) - excerptBytes; extra > 0 {
		if !e.head {
			copy(e.text, e.text[extra:])
		}
		e.text = e.text[:excerptBytes]
	}
	return len(data), nil
}

func (e *excerpt) String() string {
	e.mu.Lock()
	defer e.mu.Unlock()
	return string(e.text)
}

// printable drops the control characters with which a solution could upset a terminal.
func printable(text string) string {
	return strings.TrimRightFunc(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text), unicode.IsSpace)
}
