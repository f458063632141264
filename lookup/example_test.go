package lookup_test

import (
	"fmt"
	"log"

	"example.com/cardmatch/game"
	"example.com/cardmatch/lookup"
)

func Example() {
	// This table covers up to 2 pairs. The live solver answers the rest.
	table, err := lookup.Open("testdata/format-1.db", lookup.Preload())
	if err != nil {
		log.Fatal(err)
	}
	defer table.Close()

	small, _ := game.NewPosition([4][4]int{{1, 0, 0, 1}}, 0, 0)
	large, _ := game.Parse("[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0")
	fmt.Println(table.MinKeys(small), table.Solve(small))
	fmt.Println(table.AppendMinKeys(nil, []game.Position{small, large}))
	fmt.Println(table.Covers(large), table.Stats().Fallbacks)
	// Output:
	// 3 [enter ctrl+right enter]
	// [3 14]
	// false 1
}
