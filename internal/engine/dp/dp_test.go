package dp

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/distance"
	"example.com/cardmatch/internal/sys"
	"example.com/cardmatch/internal/testaid"
)

func TestKernelsEqualTheirTwins(t *testing.T) {
	if !sys.Vector {
		t.Skip("this build or processor has no vector kernels")
	}
	random := rand.New(rand.NewPCG(1, 1))
	for _, position := range testaid.DealMixed(1, board.MaxPairs, 500) {
		b, o := position.Packed()
		var occupancies subsets
		pairs := o.Pairs()
		occupancies.fill(b, pairs)
		for _, room := range []int{1, 1 << board.MaxPairs} {
			got, want := make([]board.Row, room), make([]board.Row, room)
			solveVector(got, b, pairs, &occupancies, distance.Shared())
			solvePortable(want, b, pairs, &occupancies, distance.Shared())
			if !slices.Equal(got, want) {
				t.Fatalf("solving %v: kernel gives %v, twin %v", position, got, want)
			}
		}

		d, s := distance.Shared().For(o)
		row, _ := Solve(b, o)
		for cursor := range board.Cell(board.Cells) {
			for _, row := range []board.Words{row, (*board.Row)(&d[random.IntN(board.Cells)]).Words()} {
				if got, want := descendVector(row, &board.Images[s], o, cursor), descendPortable(row, &board.Images[s], o, cursor); got != want {
					t.Fatalf("descending %x from %d among %04x: kernel gives %x, twin %x", row, cursor, o, got, want)
				}
			}
		}

		costs := make([]board.Row, 1+random.IntN(3))
		for i := range costs {
			for c := range board.Cell(board.Cells) {
				if costs[i][c] = noCard; s.Occupancy(o).Has(c) {
					costs[i][c] = uint8(30 + random.IntN(15))
				}
			}
		}
		var gotRows, wantRows [4]board.Row
		spreadVector(gotRows[:len(costs)], costs, d)
		spreadPortable(wantRows[:len(costs)], costs, d)
		for i := range costs { // random costs can give a row that spans more than any of the game
			for c, value := range gotRows[i] {
				gotRows[i][c] = min(value, slices.Min(costs[i][:])+lanes)
			}
		}
		if gotRows != wantRows {
			t.Fatalf("spreading %v: kernel gives %v, twin %v", costs, gotRows, wantRows)
		}
	}
}

func TestAMemoGivesTheRowsOfSmallerAndOfOtherBoards(t *testing.T) {
	for _, position := range testaid.DealMixed(2, board.MaxPairs, 20) {
		var m Memo
		check := func(b board.Board, o board.Occupancy) {
			got, gotSymmetry := m.Row(b, o)
			if want, s := Solve(b, o); got != want || gotSymmetry != s {
				t.Fatalf("%v, with the cards %04x: got %x, want %x", position, o, got, want)
			}
		}
		// None of these boards is part of the one before it, as when a table lacks only some rows.
		b, o := position.Packed()
		for i := range o.Pairs() {
			check(b.Without(i), o.Without(b.Pair(i)))
		}
		for check(b, o); o != 0; check(b, o) {
			b, o = b.Without(o.Pairs()/2), o.Without(b.Pair(o.Pairs()/2))
		}
	}
}

func TestWrongValuesDoNotMakeALineRunForever(t *testing.T) {
	p, err := game.NewPosition([4][4]int{{1, 1, 2, 2}}, 3, 3)
	level := func(board.Board, board.Occupancy) (board.Words, board.Symmetry) { return board.Words{}, 0 }
	if line := Line(level, p); len(line) != 0 || err != nil {
		t.Errorf("got %v, %v", line, err)
	}
}
