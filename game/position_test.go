package game_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/testaid"
)

func TestABadPositionNamesItsCause(t *testing.T) {
	for _, c := range []struct {
		grid     [4][4]int
		row, col int
		want     string
	}{
		{[4][4]int{{0, 0, 0, 3}}, 0, 0, "picture 3 is on one card, at row 0, column 3; it needs two"},
		{[4][4]int{{5, 5}, {5}}, 0, 0, "picture 5 is on 3 cards, at row 0, column 0 and row 0, column 1 and row 1, column 0; it needs two"},
		{[4][4]int{{}, {0, -1, -1}}, 0, 0, "row 1, column 1 holds -1; a cell is 0 (empty) or a picture from 1 to 255"},
		{[4][4]int{{256, 256}}, 0, 0, "row 0, column 0 holds 256; a cell is 0 (empty) or a picture from 1 to 255"},
		{[4][4]int{{1, 1}}, 4, 1, "the cursor is off the board, at row 4, column 1; rows and columns count from 0 to 3"},
		{[4][4]int{{1, 1}}, 0, -1, "the cursor is off the board, at row 0, column -1; rows and columns count from 0 to 3"},
	} {
		p, err := game.NewPosition(c.grid, c.row, c.col)
		if err == nil || err.Error() != c.want || p != (game.Position{}) {
			t.Errorf("got %v, %v; want the error %q", p, err, c.want)
		}
	}
}

func TestOnlyACardCanBeFaceUp(t *testing.T) {
	p, _ := game.NewPosition([4][4]int{{1, 1}}, 0, 0)
	for _, cell := range [][2]int{{0, 2}, {4, 0}, {0, 4}, {-1, 4}} {
		if _, err := p.WithFaceUp(cell[0], cell[1]); err == nil {
			t.Errorf("%v was turned", cell)
		}
	}
}

func TestTheZeroPositionIsTheEmptyBoard(t *testing.T) {
	if p, err := game.NewPosition([4][4]int{}, 0, 0); err != nil || p != (game.Position{}) {
		t.Errorf("got %v, %v", p, err)
	}
}

func TestPressFollowsTheRules(t *testing.T) {
	for _, p := range testaid.DealMixed(1, 8, 500) {
		for k := game.Up; k <= game.Enter; k++ {
			next := p.Press(k)
			if testaid.StateOf(next) != testaid.StateOf(p).Press(k) {
				t.Fatalf("%v, then %v, gives %v", p, k, next)
			}
			// However a position came about, it equals one that is made afresh.
			if same, err := game.Parse(next.String()); err != nil || same != next {
				t.Fatalf("%v reads back as %v, %v", next, same, err)
			}
		}
		if p.Press(game.Enter+1) != p {
			t.Fatalf("a tenth key changes %v", p)
		}
	}
}

func TestKeysReadBackFromJSON(t *testing.T) {
	want := []game.Key{game.Up, game.Down, game.Left, game.Right, game.CtrlUp, game.CtrlDown, game.CtrlLeft, game.CtrlRight, game.Enter}
	text, err := json.Marshal(want)
	if string(text) != `["up","down","left","right","ctrl+up","ctrl+down","ctrl+left","ctrl+right","enter"]` {
		t.Errorf("got %s, %v", text, err)
	}
	var got []game.Key
	if err := json.Unmarshal(text, &got); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := json.Marshal(game.Enter + 1); err == nil {
		t.Error("a tenth key has a name")
	}
}

func TestKeysAreReadAsPeopleWriteThem(t *testing.T) {
	for _, text := range []string{
		"down enter ctrl+right", " Down,ENTER, Ctrl + Right\r\n", `["down","enter","ctrl+right"]`, "↓ enter ctrl-→", "down enter ctrl right",
		"\ufeffdown;enter;CTRL_RIGHT", "['down', 'enter', 'CtrlRight']",
	} {
		if keys, err := game.ParseKeys(text); err != nil || fmt.Sprint(keys) != "[down enter ctrl+right]" {
			t.Errorf("%q gives %v, %v", text, keys, err)
		}
	}
	for text, want := range map[string]string{"up jump": `key 2: "jump" is not a key`, "ctrl, up": `key 1: "ctrl"`, "up ctrl": `key 2: "ctrl"`, "ctrl+enter": "key 1"} {
		if _, err := game.ParseKeys(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestPositionsAreKeysOfJSONObjects(t *testing.T) {
	want := map[game.Position]int{}
	for i, p := range testaid.DealMixed(2, 8, 10) {
		want[p] = i
	}
	text, err := json.Marshal(want)
	if err != nil {
		t.Fatal(err)
	}
	var got map[game.Position]int
	if err := json.Unmarshal(text, &got); err != nil || !maps.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	if err := json.Unmarshal([]byte(`{"1 2 3":0}`), &got); err == nil {
		t.Error("a bad position was taken")
	}
}
