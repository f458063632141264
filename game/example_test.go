package game_test

import (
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
