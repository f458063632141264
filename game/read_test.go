package game_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/cardmatch/game"
)

func ExampleRead() {
	const file = `name,board,r,c
first,"[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]]",1,0
typo,"[[1,0,0,3],[2,0,0,0],[0,0,0,2],[0,0,1,0]]",1,0
second,"[[3,0,0,2],[0,0,1,0],[0,1,0,0],[2,0,0,3]]",0,1
`
	for p, err := range game.Read(strings.NewReader(file)) {
		if bad, ok := errors.AsType[*game.ParseError](err); ok {
			fmt.Printf("skipping line %d: %v\n", bad.Line, bad.Err)
			continue
		}
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(p)
	}
	// Output:
	// [[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0
	// skipping line 3: picture 3 is on one card, at row 0, column 3; it needs two
	// [[3,0,0,2],[0,0,1,0],[0,1,0,0],[2,0,0,3]],0,1
}

func TestReadEndsOnlyAtAnErrorThatIsNoParseError(t *testing.T) {
	text := firstExampleText + "\n" + firstExampleText + ".5\n" + firstExampleText + "\n"
	var got []string
	for p, err := range game.Read(io.MultiReader(strings.NewReader(text), iotest.ErrReader(io.ErrClosedPipe))) {
		if err != nil {
			got = append(got, err.Error())
		} else {
			got = append(got, p.String())
		}
	}
	want := []string{firstExampleText, `line 2: "0.5" is not a whole number`, firstExampleText, io.ErrClosedPipe.Error()}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestReadRefusesInputWithNoPosition(t *testing.T) {
	var got []error
	for _, err := range game.Read(strings.NewReader("# nothing\n")) {
		got = append(got, err)
	}
	if len(got) != 1 || got[0] == nil || !strings.HasPrefix(got[0].Error(), "no position") {
		t.Errorf("got %v", got)
	}
}

func TestReadStopsWithTheLoop(t *testing.T) {
	rest := strings.NewReader(firstExampleText)
	for _, err := range game.Read(io.MultiReader(strings.NewReader(firstExampleText+"\n"), rest)) {
		if err != nil {
			t.Error(err)
		}
		break
	}
	if rest.Len() != len(firstExampleText) {
		t.Error("it read on")
	}
}
