package ask_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/internal/testaid"
	"example.com/cardmatch/solver"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func options(namesAndValues ...string) ask.Options {
	o := ask.Options{Values: map[string]string{}}
	for pair := range slices.Chunk(namesAndValues, 2) {
		o.Values[pair[0]] = pair[1]
	}
	return o
}

// The documented JSON, for encoding/json to write from values that are found one by one.
type (
	plainMove struct {
		Key      game.Key      `json:"key"`
		MinKeys  int           `json:"min_keys"`
		Lost     int           `json:"lost"`
		Best     bool          `json:"best"`
		Position game.Position `json:"position"`
		Better   []game.Key    `json:"better,omitempty"`
	}
	plainReplay struct {
		Moves   []plainMove `json:"moves"`
		Lost    int         `json:"lost"`
		Cleared bool        `json:"cleared"`
		Rest    []game.Key  `json:"rest"`
	}
	plainAnswer struct {
		Position  *game.Position `json:"position,omitzero"`
		MinKeys   int            `json:"min_keys"`
		Source    string         `json:"source,omitzero"`
		After     []int          `json:"after,omitzero"`
		Keys      []game.Key     `json:"keys,omitzero"`
		Canonical *game.Position `json:"canonical,omitzero"`
		Moves     []plainMove    `json:"moves,omitzero"`
		Replay    *plainReplay   `json:"replay,omitzero"`
	}
)

func moveOf(p game.Position, key game.Key) plainMove {
	left := solver.MinKeys(p.Press(key))
	lost := 1 + left - solver.MinKeys(p)
	return plainMove{Key: key, MinKeys: left, Lost: lost, Best: lost == 0, Position: p.Press(key)}
}

func lineOf(p game.Position) []game.Key { return append([]game.Key{}, solver.Solve(p)...) }

func replayOf(p game.Position, keys []game.Key) *plainReplay {
	r := &plainReplay{Moves: []plainMove{}}
	for _, key := range keys {
		m := moveOf(p, key)
		for other := range game.Enter + 1 {
			if !m.Best && moveOf(p, other).Best {
				m.Better = append(m.Better, other)
			}
		}
		r.Moves, r.Lost, p = append(r.Moves, m), r.Lost+m.Lost, m.Position
	}
	r.Cleared, r.Rest = p.Pairs() == 0, lineOf(p)
	return r
}

func TestAppendedJSONEqualsThatOfEncodingJSON(t *testing.T) {
	for _, p := range append(testaid.DealMixed(1, 4, 20), game.Position{}) {
		keys, line, canonical := solver.MinKeys(p), lineOf(p), p.Canonical()
		var hints []plainMove
		var after []int
		for key := range game.Enter + 1 {
			hints, after = append(hints, moveOf(p, key)), append(after, testaid.Search(p.Press(key)))
		}
		steps := replayOf(p, line).Moves
		detour := []game.Key{game.Left, game.Enter, game.CtrlDown, game.Enter, game.Up}
		overshoot := slices.Concat(detour, replayOf(p, detour).Rest, []game.Key{game.Up})
		replayed := func(played []game.Key) (ask.Request, plainAnswer) {
			return must(ask.Explain(options("keys", string(ask.AppendKeys(nil, played, " "))))),
				plainAnswer{Position: &p, MinKeys: keys, Keys: line, Moves: steps, Replay: replayOf(p, played)}
		}
		equal := func(request ask.Request, want plainAnswer) {
			var got bytes.Buffer
			if err := request.JSON().PrintOne(&got, nil, p); err != nil || got.String() != string(must(json.Marshal(want)))+"\n" {
				t.Fatalf("%v: %v\n got %s\nwant %s", p, err, &got, must(json.Marshal(want)))
			}
		}
		equal(must(ask.Query(options("after", "false"))), plainAnswer{MinKeys: keys, Source: "live"})
		equal(must(ask.Query(options("line", "true", "after", ""))), plainAnswer{MinKeys: keys, Source: "live", After: after, Keys: line})
		equal(must(ask.Query(options("canonical", "true"))), plainAnswer{MinKeys: keys, Source: "live", Canonical: &canonical})
		equal(ask.Hint, plainAnswer{Position: &p, MinKeys: keys, Moves: hints})
		equal(must(ask.Explain(options())), plainAnswer{Position: &p, MinKeys: keys, Keys: line, Moves: steps})
		equal(replayed(nil))
		equal(replayed(detour))
		equal(replayed(overshoot))
	}
}

func TestOnlyAClearedGameWithNoLossIsPerfect(t *testing.T) {
	var games strings.Builder
	for _, keys := range []string{"enter right enter", "enter right", "", "down up enter right enter", "enter right enter up", "up"} {
		games.WriteString(`{"position": "1 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0", "keys": "` + keys + `"}` + "\n")
	}
	const times = 1000 // for several batches
	outcome := must(ask.Stream{Printer: ask.Grade.JSON()}.Run(new(bytes.Buffer), nil, strings.NewReader(strings.Repeat(games.String(), times))))
	if got, want := outcome.Totals.String(), "6,000 games: 3,000 cleared, 1,000 perfect; 15,000 keys played, 4,000 lost"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
