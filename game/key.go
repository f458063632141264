package game

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// A Key is one of the nine keys. Each costs one press.
//
// An arrow moves the cursor one cell. Ctrl with an arrow moves it to the nearest card
// in that direction, face up or not, or to the last cell if there is none. Enter turns
// the card under the cursor face up.
type Key uint

// The nine keys, in order from Up to Enter.
const (
	Up Key = iota
	Down
	Left
	Right
	CtrlUp
	CtrlDown
	CtrlLeft
	CtrlRight
	Enter
)

var keyNames = [...]string{"up", "down", "left", "right", "ctrl+up", "ctrl+down", "ctrl+left", "ctrl+right", "enter"}

// String returns the key's name, such as "left", "ctrl+up" or "enter".
func (k Key) String() string {
	if k > Enter {
		return fmt.Sprintf("Key(%d)", uint(k))
	}
	return keyNames[k]
}

// MarshalText returns the key's name.
func (k Key) MarshalText() ([]byte, error) {
	if k > Enter {
		return nil, fmt.Errorf("%v is not one of the nine keys", k)
	}
	return []byte(keyNames[k]), nil
}

// UnmarshalText reads a key's name, in upper or lower case.
func (k *Key) UnmarshalText(text []byte) error {
	i := slices.Index(keyNames[:], strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("%.40q is not a key; the keys are %s", text, strings.Join(keyNames[:], " "))
	}
	*k = Key(i)
	return nil
}

// ParseKeys reads the names of keys between spaces or commas, in upper or lower case. It takes a
// JSON or Python list of them too, "Ctrl + Up", "ctrl-up" or "ctrl+↑" for "ctrl+up", and a browser's
// names, such as "ArrowUp" and "Control+ArrowUp". The error names the first word that is no key.
func ParseKeys(text string) ([]Key, error) {
	keys := []Key{}
	text = arrows.Replace(text)
	for {
		var name string
		if name, text = cutKeyName(text); name == "" {
			return keys, nil
		}
		var k Key
		if err := k.UnmarshalText([]byte(name)); err != nil {
			return nil, fmt.Errorf("key %d: %w", len(keys)+1, err)
		}
		keys = append(keys, k)
	}
}

var arrows = strings.NewReplacer("↑", "up ", "↓", "down ", "←", "left ", "→", "right ")

// cutKeyName returns the first name in text, with any form of Ctrl as "ctrl+", and the rest.
func cutKeyName(text string) (name, rest string) {
	separates := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;[]"'`+"\ufeff", r) }
	text = strings.TrimLeftFunc(text, separates)
	if after, ok := cutAny(text, "ctrl", "control"); ok {
		name, text = "ctrl+", strings.TrimLeft(after, "+-_ \t\r\n\f")
	}
	end := strings.IndexFunc(text, separates)
	if end < 0 {
		end = len(text)
	}
	word := text[:end]
	if _, ok := cutAny(word, "arrowup", "arrowdown", "arrowleft", "arrowright"); ok {
		word = word[len("arrow"):]
	}
	return name + word, text[end:]
}

// cutAny cuts the first of some prefixes that text has, in upper or lower case.
func cutAny(text string, prefixes ...string) (after string, found bool) {
	for _, prefix := range prefixes {
		if len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix) {
			return text[len(prefix):], true
		}
	}
	return text, false
}
