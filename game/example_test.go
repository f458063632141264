package game_test

import (
	"encoding/json"
	"fmt"
	"log"

	"example.com/cardmatch/game"
)

func ExampleNewPosition() {
	_, err := game.NewPosition([4][4]int{{1, 0, 0, 3}, {0, 1, 0, 0}}, 1, 0)
	fmt.Println(err)
	// Output: picture 3 is on one card, at row 0, column 3; it needs two
}

func ExamplePosition_Press() {
	p, err := game.NewPosition([4][4]int{{1, 0, 0, 1}}, 0, 0)
	if err != nil {
		log.Fatal(err)
	}
	for _, k := range []game.Key{game.Enter, game.CtrlRight, game.Enter} {
		p = p.Press(k)
		fmt.Println(p)
	}
	// Output:
	// [[1,0,0,1],[0,0,0,0],[0,0,0,0],[0,0,0,0]],0,0 face_up=0,0
	// [[1,0,0,1],[0,0,0,0],[0,0,0,0],[0,0,0,0]],0,3 face_up=0,0
	// [[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],0,3
}

func ExamplePosition_Canonical() {
	p, _ := game.NewPosition([4][4]int{{0, 0, 7, 7}}, 0, 3)
	rotated, _ := game.NewPosition([4][4]int{{}, {}, {0, 0, 0, 2}, {0, 0, 0, 2}}, 3, 3)
	fmt.Println(p.Canonical())
	fmt.Println(p.Canonical() == rotated.Canonical())
	// Output:
	// [[1,1,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],0,0
	// true
}

func ExamplePosition_MarshalText() {
	p, _ := game.NewPosition([4][4]int{{1, 0, 0, 1}}, 0, 0)
	text, err := json.Marshal(map[game.Position]int{p: 3})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(text))

	var answers map[game.Position]int
	err = json.Unmarshal(text, &answers)
	fmt.Println(answers[p], err)
	// Output:
	// {"[[1,0,0,1],[0,0,0,0],[0,0,0,0],[0,0,0,0]],0,0":3}
	// 3 <nil>
}

func ExampleParseKeys() {
	fmt.Println(game.ParseKeys("Enter, Ctrl + →, enter"))
	// Output: [enter ctrl+right enter] <nil>
}
