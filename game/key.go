package game

import (
	"fmt"
	"slices"
	"strings"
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
		return notAKey(string(text))
	}
	*k = Key(i)
	return nil
}

func notAKey(text string) error {
	return fmt.Errorf("%.40q is not a key; the keys are %s", text, strings.Join(keyNames[:], " "))
}
