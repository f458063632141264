package game_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/cardmatch/game"
)

func TestKeysAreReadByABrowsersNames(t *testing.T) {
	const text = `["ArrowDown", "Enter", "Control+ArrowRight", "control + arrowup", "ArrowLeft"]`
	if keys, err := game.ParseKeys(text); err != nil || fmt.Sprint(keys) != "[down enter ctrl+right ctrl+up left]" {
		t.Errorf("got %v, %v", keys, err)
	}
	for text, want := range map[string]string{"Arrow": `"Arrow"`, "ArrowEnter": `"ArrowEnter"`, `["Control", "ArrowUp"]`: `"ctrl+"`, "Shift+ArrowUp": `"Shift+ArrowUp"`} {
		if _, err := game.ParseKeys(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}
