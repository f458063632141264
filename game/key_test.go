package game_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/cardmatch/game"
)

func TestKeysAreReadByABrowsersNames(t *testing.T) {
	const text = `["ArrowDown", "Enter", "Control+ArrowRight", "control + arrowup", "ArrowLeft", "NumpadEnter", "ctrl\u002Bdown"]`
	if keys, err := game.ParseKeys(text); err != nil || fmt.Sprint(keys) != "[down enter ctrl+right ctrl+up left enter ctrl+down]" {
		t.Errorf("got %v, %v", keys, err)
	}
	for text, want := range map[string]string{"Arrow": `"Arrow"`, "ArrowEnter": `"ArrowEnter"`, `["Control", "ArrowUp"]`: `"Control"`, "Shift+ArrowUp": `"Shift+ArrowUp"`} {
		if _, err := game.ParseKeys(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestAnElementOfAListIsExactlyOneKey(t *testing.T) {
	for _, element := range []string{"ControlLeft", "ControlRight", "Control", "", " ", "up down", "up,down", "↑↑", "ctrl+enter", "[up]"} {
		for _, list := range []string{`["Enter","%s","ArrowRight"]`, `['enter', '%s', 'right']`} {
			text := fmt.Sprintf(list, element)
			if _, err := game.ParseKeys(text); err == nil || !strings.HasPrefix(err.Error(), fmt.Sprintf("key 2: %q is not a key", element)) {
				t.Errorf("%s gives %v", text, err)
			}
		}
	}
}

func TestAnArrowIsAKeyOnlyWhereItCannotMeanThen(t *testing.T) {
	for text, want := range map[string]string{
		"enter → right → enter": "", "ctrl+up → enter": "", "enter→right": "",
		"enter → enter": "[enter right enter]", "↑→→ enter": "[up right right enter]", "down ctrl+→": "[down ctrl+right]", `["down","→"]`: "[down right]",
	} {
		if keys, err := game.ParseKeys(text); (err != nil) != (want == "") || err == nil && fmt.Sprint(keys) != want {
			t.Errorf("%q gives %v, %v", text, keys, err)
		}
	}
}

// A tab at the end keeps the text off the quick path.
func TestPlainKeysAgreeWithTheRest(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"up", "down", "left", "right", "enter", "ctrl+", `"up"`, `'ctrl+left'`, " ", " ", " ", ",", ",", "[", "]", `"`, "'"}
	good := 0
	for range 50000 {
		text := ""
		for range rng.IntN(8) {
			text += pieces[rng.IntN(len(pieces))]
		}
		quick, quickErr := game.ParseKeys(text)
		slow, slowErr := game.ParseKeys(text + "\t")
		if !slices.Equal(quick, slow) || (quickErr == nil) != (slowErr == nil) {
			t.Fatalf("%q: quick %v, %v; slow %v, %v", text, quick, quickErr, slow, slowErr)
		}
		good += min(len(quick), 1)
	}
	if good < 1000 {
		t.Errorf("only %d texts had keys", good)
	}
}

func BenchmarkParseKeys(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, form := range []struct{ name, start, gap, end string }{{"spaces", "", " ", ""}, {"list", `["`, `", "`, `"]`}} {
		games := make([]string, 4096)
		for i := range games {
			names := make([]string, 35)
			for j := range names {
				names[j] = min(game.Key(rng.IntN(12)), game.Enter).String()
			}
			games[i] = form.start + strings.Join(names, form.gap) + form.end
		}
		b.Run(form.name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				if _, err := game.ParseKeys(games[i%len(games)]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
