// Package suite holds the fixed tests: positions of the published problem, each of which
// defeats some shortcut that a solution might take. The program in tools/choose picks them.
package suite

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"example.com/cardmatch/game"
)

//go:generate go run ../../../tools/choose

// PublishedPairs is the most pairs, and the highest picture, in the published problem.
const PublishedPairs = 6

var (
	// tests has a line for each test: its position, its fewest keys and its reason, between tabs.
	//
	//go:embed tests.tsv
	tests string

	// hardest lists positions that need the most keys for their number of pairs. They are
	// too rare to come upon: 16 of the 21 million with four pairs.
	//
	//go:embed hardest.txt
	hardest string
)

// EveryBestPlay starts the reason of a test that is chosen for what all its best plays need.
const EveryBestPlay = "every best play "

// A Test is a position with its answer.
type Test struct {
	Position game.Position
	MinKeys  int
	Why      string // what it shows
}

// MarshalJSON returns the position's object, with "min_keys" and "why" added.
func (t Test) MarshalJSON() ([]byte, error) {
	object := t.Position.AppendJSON(nil)
	why, err := json.Marshal(t.Why)
	return fmt.Appendf(object[:len(object)-len("}")], `,"min_keys":%d,"why":%s}`, t.MinKeys, why), err
}

// Tests returns the fixed tests, fewest pairs first, and within a size the most telling first.
func Tests() []Test {
	var all []Test
	for line := range strings.Lines(tests) {
		fields := strings.Split(strings.TrimSpace(line), "\t")
		keys, _ := strconv.Atoi(fields[1]) // a test holds every number to the table
		all = append(all, Test{mustParse(fields[0]), keys, fields[2]})
	}
	return all
}

// Hardest returns some of the positions that need the most keys, for two pairs or more.
func Hardest(pairs int) []game.Position {
	var positions []game.Position
	for line := range strings.Lines(hardest) {
		if p := mustParse(line); p.Pairs() == pairs {
			positions = append(positions, p)
		}
	}
	return positions
}

func mustParse(text string) game.Position {
	p, err := game.Parse(text)
	if err != nil {
		panic(fmt.Sprintf("embedded position %q: %v", text, err))
	}
	return p
}
