package distance

import (
	"math/bits"
	"testing"

	"example.com/cardmatch/internal/engine/board"
)

// Only the true distances are 0 at the goal, and elsewhere 1 more than after the best key.
func TestEveryDistanceFollowsFromTheKeys(t *testing.T) {
	step := 1
	if testing.Short() {
		step = 11
	}
	for set := 0; set < 1<<board.Cells; set += step {
		if bits.OnesCount(uint(set))%2 != 0 {
			continue
		}
		o := board.Occupancy(set)
		d, s := Shared().For(o)
		for to := range board.Cell(board.Cells) {
			keys := &d[s.Cell(to)]
			for from := range board.Cell(board.Cells) {
				want := uint8(255)
				for way := range board.Direction(board.Directions) {
					if moves := Shared().Moves(o, from); moves.To(uint(way)) != from.Step(way) || moves.To(uint(way+board.Directions)) != from.Jump(way, o) {
						t.Fatalf("occupancy %04x: the moves from %d are %08x", o, from, moves)
					}
					want = min(want, 1+keys[s.Cell(from.Step(way))], 1+keys[s.Cell(from.Jump(way, o))])
				}
				if from == to {
					want = 0
				}
				if got := keys[s.Cell(from)]; got != want {
					t.Fatalf("occupancy %04x, from %d to %d: got %d, want %d", o, from, to, got, want)
				}
			}
		}
	}
}

func TestForgetBuildsEqualTablesAnew(t *testing.T) {
	first := Shared()
	Forget()
	if second := Shared(); second == first || second.Classes != first.Classes || second.Views != first.Views {
		t.Error("the tables were kept, or came out different")
	}
}

func BenchmarkBuild(b *testing.B) {
	for b.Loop() {
		Forget()
		Shared()
	}
}
