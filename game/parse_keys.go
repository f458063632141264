package game

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// ParseKeys reads the names of keys between spaces or commas, in upper or lower case. It takes
// "Ctrl + Up", "ctrl-up" or "ctrl+↑" for "ctrl+up", and a browser's names, such as "ArrowUp",
// "Control+ArrowUp" and "NumpadEnter". It takes a JSON or Python list too, each of whose
// strings is exactly one key. The error quotes the first word or string that is no key.
//
// A lone "→" among directions that are spelled out, as in "enter → right", may only mean
// "then", so it is an error.
func ParseKeys(text string) ([]Key, error) {
	var room [64]Key // for most games, so that only the result is allocated
	if keys, ok := appendPlainKeys(room[:0], text); ok {
		return append(make([]Key, 0, len(keys)), keys...), nil
	}
	return parseKeys(text)
}

// appendPlainKeys is the quick way for what programs write: the names that [Key.String] gives,
// perhaps in quotes. It reports whether text is just that, and leaves all else to parseKeys.
func appendPlainKeys(keys []Key, text string) ([]Key, bool) {
	for i := 0; i < len(text); i++ {
		first := text[i]
		if isPlainGap(first) {
			continue
		}
		quoted := first == '"' || first == '\''
		if quoted {
			i++
		}
		k, ok := plainKeyAt(text[i:])
		if !ok {
			return nil, false
		}
		i += len(keyNames[k])
		if quoted && (i == len(text) || text[i] != first) || !quoted && i < len(text) && !isPlainGap(text[i]) {
			return nil, false
		}
		keys = append(keys, k)
	}
	return keys, true
}

func isPlainGap(c byte) bool { return c == ' ' || c == ',' || c == '[' || c == ']' }

var keyByInitial = [256]uint8{'d': uint8(Down), 'l': uint8(Left), 'r': uint8(Right), 'e': uint8(Enter)}

// plainKeyAt returns the key whose name text starts with. The letters that tell keys apart are
// looked up, since a branch on them would be mispredicted at nearly every key.
func plainKeyAt(text string) (Key, bool) {
	if text == "" {
		return 0, false
	}
	k := Key(keyByInitial[text[0]])
	withCtrl := CtrlUp + Key(keyByInitial[text[min(len("ctrl+"), len(text)-1)]]&3)
	if text[0] == 'c' {
		k = withCtrl
	}
	return k, strings.HasPrefix(text, keyNames[k])
}

// parseKeys is ParseKeys for any text.
func parseKeys(text string) ([]Key, error) {
	keys := []Key{}
	inList, loneArrow, spelled := false, false, false
	for text != "" {
		c, size := utf8.DecodeRuneInString(text)
		var name string
		switch {
		case inList && (c == '"' || c == '\''):
			name, text = cutString(text)
		case partsKeys(c):
			inList, text = inList || c == '[', text[size:]
			continue
		default:
			name, text = cutKeyName(text)
			loneArrow = loneArrow || name == "→"
		}
		k, ok := keyNamed(name)
		if !ok {
			return nil, fmt.Errorf("key %d: %w", len(keys)+1, notAKey(name))
		}
		keys, spelled = append(keys, k), spelled || k != Enter && !strings.ContainsAny(name, arrows)
	}
	if loneArrow && spelled {
		return nil, errors.New(`"→" stands among the names of keys, so it may mean "then"; part keys by spaces or commas, and write that key as "right"`)
	}
	return keys, nil
}

const arrows = "↑↓←→"

func partsKeys(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(`,;[]"'`+"\ufeff", c) }

// cutString returns what the string that text starts with holds, and the rest. One that is
// never closed keeps its quote, and so is no key.
func cutString(text string) (inside, rest string) {
	inside, rest, closed := strings.Cut(text[1:], text[:1])
	if !closed {
		return text, ""
	}
	return inside, rest
}

// cutKeyName returns the name that text starts with, and the rest. A name goes on after
// the spaces in "Ctrl + Up", and ends with an arrow, so that "↑↑" is two.
func cutKeyName(text string) (name, rest string) {
	rest, _ = cutCtrl(text)
	end := strings.IndexFunc(rest, partsKeys)
	if end < 0 {
		end = len(rest)
	}
	if i := strings.IndexAny(rest[:end], arrows); i >= 0 {
		end = i + len("↑")
	}
	return strings.TrimSpace(text[:len(text)-len(rest)+end]), rest[end:]
}

// cutCtrl cuts any form of "ctrl+" from the start of text.
func cutCtrl(text string) (after string, found bool) {
	for _, prefix := range []string{"ctrl", "control"} {
		if len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix) {
			return strings.TrimLeft(text[len(prefix):], "+-_ \t\r\n\f"), true
		}
	}
	return text, false
}

// keyNamed returns the one key that a name stands for.
func keyNamed(name string) (Key, bool) {
	if unescaped, err := strconv.Unquote(`"` + name + `"`); err == nil { // some JSON has \u002B for "+"
		name = unescaped
	}
	name = strings.ToLower(strings.TrimSpace(name))
	if name == "controlleft" || name == "controlright" { // a browser's names for the two Ctrl keys
		return 0, false
	}
	name, ctrl := cutCtrl(name)
	k, ok := keysByName[name]
	if ctrl {
		return CtrlUp + k, ok && k != Enter
	}
	return k, ok
}

var keysByName = map[string]Key{
	"up": Up, "arrowup": Up, "↑": Up,
	"down": Down, "arrowdown": Down, "↓": Down,
	"left": Left, "arrowleft": Left, "←": Left,
	"right": Right, "arrowright": Right, "→": Right,
	"enter": Enter, "numpadenter": Enter,
}
