package ask_test

import (
	"slices"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/internal/testaid"
	"example.com/cardmatch/solver"
)

func TestHintsEqualTheOracleAndStartTheLine(t *testing.T) {
	for _, p := range testaid.DealMixed(1, 4, 20) {
		hint := ask.HintOf(nil, p)
		for k, m := range hint.Moves {
			want := testaid.Search(p.Press(game.Key(k)))
			if m.Key != game.Key(k) || m.MinKeys != want || m.Best != (want == hint.MinKeys-1) {
				t.Fatalf("%v: %+v, want %d left", p, m, want)
			}
		}
		first := slices.IndexFunc(hint.Moves, func(m ask.Move) bool { return m.Best })
		if line := solver.Solve(p); (first < 0) != (len(line) == 0) || first >= 0 && line[0] != game.Key(first) {
			t.Fatalf("%v: the line is %v, and the first best key %d", p, line, first)
		}
	}
}

func TestLostKeysAddUpToTheExcess(t *testing.T) {
	detour := []game.Key{game.Left, game.Enter, game.CtrlDown, game.Enter, game.Up}
	for _, p := range testaid.DealMixed(2, 8, 10) {
		keys := slices.Concat(detour, ask.ReplayOf(nil, p, detour).Rest, []game.Key{game.Up})
		r := ask.ReplayOf(nil, p, keys)
		if !r.Cleared || r.Lost != len(keys)-solver.MinKeys(p) || r.Moves[len(keys)-1].Lost != 1 {
			t.Fatalf("%v: %v gives %+v", p, keys, r)
		}
	}
}
