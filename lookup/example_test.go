package lookup_test

import (
	"context"
	_ "embed"
	"fmt"
	"log"
	"math/rand/v2"

	"example.com/cardmatch/game"
	"example.com/cardmatch/lookup"
)

func Example() {
	// This table covers up to 2 pairs. The live solver answers the rest.
	t, err := lookup.Open("testdata/format-1.db", lookup.Preload())
	if err != nil {
		log.Fatal(err)
	}
	defer t.Close()

	small, _ := game.NewPosition([4][4]int{{1, 0, 0, 1}}, 0, 0)
	large, _ := game.Parse("[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0")
	fmt.Println(t.MinKeys(small), t.Solve(small))
	fmt.Println(t.AppendMinKeys(nil, []game.Position{small, large}))
	fmt.Println(t.Covers(large), t.Stats().Fallbacks)
	// Output:
	// 3 [enter ctrl+right enter]
	// [3 14]
	// false 1
}

//go:embed testdata/format-1.db
var embedded []byte

func ExampleOpenBytes() {
	t, err := lookup.OpenBytes(embedded) // a []byte under a go:embed line
	if err != nil {
		log.Fatal(err)
	}
	defer t.Close()

	p, _ := game.NewPosition([4][4]int{{1, 2, 2, 1}}, 0, 0)
	fmt.Println(t.MinKeys(p), t.Covers(p))
	// Output: 8 true
}

func ExampleBuild() {
	t, err := lookup.Build(context.Background(), 3)
	if err != nil {
		log.Fatal(err)
	}
	defer t.Close()

	p, _ := game.Parse("[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0")
	fmt.Println(t.MinKeys(p), t.Covers(p))
	// Output: 14 true
}

func ExampleTable_MaxPairs() {
	t, err := lookup.Open("testdata/format-1.db")
	if err != nil {
		log.Fatal(err)
	}
	defer t.Close()

	fmt.Println(t.MaxPairs())
	// Output: 2
}

func ExampleTable_MinKeysAfter() {
	t, err := lookup.Build(context.Background(), 3)
	if err != nil {
		log.Fatal(err)
	}
	defer t.Close()

	p, _ := game.Parse("[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0")
	after := t.MinKeysAfter(p)
	fmt.Println(after)
	fmt.Println("enter is a best key:", after[game.Enter] == t.MinKeys(p)-1)
	// Output:
	// [15 15 14 15 15 15 14 15 13]
	// enter is a best key: true
}

func ExampleTable_Losses() {
	t, err := lookup.Build(context.Background(), 1)
	if err != nil {
		log.Fatal(err)
	}
	defer t.Close()

	p, _ := game.Parse("[[1,1,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],0,0")
	keys, _ := game.ParseKeys("down up enter right enter")
	// Going down loses two keys: itself, and the one that comes back.
	fmt.Println(t.Losses(p, keys))
	// Output: [2 0 0 0 0]
}

func ExampleTable_Histogram() {
	t, err := lookup.Build(context.Background(), 1)
	if err != nil {
		log.Fatal(err)
	}
	defer t.Close()

	for keys, positions := range t.Histogram(1) {
		if positions > 0 {
			fmt.Println(positions, "positions need", keys, "keys")
		}
	}
	// Output:
	// 96 positions need 3 keys
	// 524 positions need 4 keys
	// 996 positions need 5 keys
	// 304 positions need 6 keys
}

func ExampleTable_Sample() {
	t, err := lookup.Build(context.Background(), 3)
	if err != nil {
		log.Fatal(err)
	}
	defer t.Close()

	most := len(t.Histogram(3)) - 1
	hardest, err := t.Sample(rand.New(rand.NewPCG(7, 0)), lookup.Filter{
		Pairs: &lookup.Range{Min: 3, Max: 3},
		Keys:  &lookup.Range{Min: most, Max: most},
	})
	if err != nil {
		log.Fatal(err)
	}
	dealt := 0
	for p := range hardest {
		fmt.Println(p, t.MinKeys(p))
		if dealt++; dealt == 2 {
			break
		}
	}
	// Output:
	// [[0,1,2,3],[0,0,3,1],[0,0,0,0],[2,0,0,0]],2,3 17
	// [[0,1,0,0],[0,2,3,0],[0,0,0,3],[0,0,1,2]],0,0 17
}

func ExampleTable_Verify() {
	t, err := lookup.Open("testdata/format-1.db")
	if err != nil {
		log.Fatal(err)
	}
	defer t.Close()

	if err := t.Verify(context.Background()); err != nil {
		log.Fatal(err)
	}
	fmt.Println("every value is right")
	// Output: every value is right
}
