package game_test

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"example.com/cardmatch/game"
)

const firstExampleText = "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0"

func FuzzParseReadsBackStringAndJSON(f *testing.F) {
	f.Add(firstExampleText)
	f.Add(firstExampleText + " face_up=3,2")
	f.Add("0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0")
	f.Add("255 1 2 3 4 5 6 70 70 6 5 4 3 2 1 255 3 3 face_up=0,0")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := game.Parse(text)
		if err != nil {
			return
		}
		data, err := json.MarshalIndent(p, "", "\t")
		if err != nil {
			t.Fatal(err)
		}
		for _, written := range []string{p.String(), string(data)} {
			if back, err := game.Parse(written); err != nil || back != p {
				t.Errorf("%s came back as %v, %v", written, back, err)
			}
		}
	})
}

func TestParseNamesTheLineOnlyAmongSeveral(t *testing.T) {
	for text, want := range map[string]string{
		firstExampleText + ".5":                 `"0.5" is not a whole number`,
		firstExampleText + ".5\r\n":             `"0.5" is not a whole number`,
		"# first\n" + firstExampleText + ".5\n": `line 2: "0.5" is not a whole number`,
	} {
		if _, err := game.Parse(text); err == nil || err.Error() != want {
			t.Errorf("Parse(%q): got %v, want %s", text, err, want)
		}
	}
}

func TestUnmarshalJSONChangesOnlyForAGoodPosition(t *testing.T) {
	const object = `{"board":[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],"r":1,"c":0,"face_up":null}`
	const before = "[[7,7,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],2,2"
	for _, tc := range []struct {
		data, want string
		bad        bool
	}{
		{object, firstExampleText, false},
		{strings.Replace(object, "null", "[3,2]", 1), firstExampleText + " face_up=3,2", false},
		{`"` + firstExampleText + ` face_up=3,2"`, firstExampleText + " face_up=3,2", false},
		{"null", before, false},
		{"{}", before, true},
		{"14", before, true},
		{"[" + object + "," + object + "]", before, true},
	} {
		p, err := game.Parse(before)
		if err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal([]byte(tc.data), &p); (err != nil) != tc.bad || p.String() != tc.want {
			t.Errorf("%s: got %v, %v; want %s", tc.data, p, err, tc.want)
		}
	}
}

func TestParseReturnsAParseError(t *testing.T) {
	for text, line := range map[string]int{"": 1, firstExampleText + ".5": 1, "\n\n" + firstExampleText + ".5": 3} {
		_, err := game.Parse(text)
		if bad, ok := errors.AsType[*game.ParseError](err); !ok || bad.Line != line || !strings.HasSuffix(err.Error(), bad.Err.Error()) {
			t.Errorf("Parse(%q): got %#v, want line %d", text, err, line)
		}
	}
}
