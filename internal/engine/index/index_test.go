package index

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/sys/cpu"
)

// randomBoard leaves vacant places anywhere, and either cell of a pair first.
func randomBoard(random *rand.Rand) (b board.Board) {
	cells := random.Perm(board.Cells)
	for _, i := range random.Perm(board.MaxPairs)[:random.IntN(board.MaxPairs+1)] {
		b = b.With(i, board.Cell(cells[2*i]), board.Cell(cells[2*i+1]))
	}
	return b
}

func TestRankKernelEqualsItsTwin(t *testing.T) {
	if !cpu.Vector {
		t.Skip("this build or processor has no vector kernels")
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 100_000 {
		b, r := randomBoard(random), route(random.IntN(1<<23)<<8+1+random.IntN(255))
		slot, turn := place(b, r)
		if wantSlot, wantTurn := placePortable(b, r); slot != wantSlot || turn != wantTurn {
			t.Fatalf("board %x by route %x: kernel gives %d, %d; twin %d, %d", b, r, slot, turn, wantSlot, wantTurn)
		}
	}
}

func TestUnrankUndoesRank(t *testing.T) {
	x, random := Shared(), rand.New(rand.NewPCG(2, 2))
	for range 20_000 {
		b := randomBoard(random)
		slot, turn := x.Locate(b, b.Occupancy())
		entries := slices.Collect(x.Range(slot, slot+1))
		if len(entries) != 1 || entries[0].Board.At(0) != turn.Board(b).At(0) {
			t.Fatalf("board %x has slot %d, which holds %x", b, slot, entries)
		}
		twins := map[board.Position]bool{}
		for s := range Symmetry(Symmetries) {
			twin := s.Board(b)
			twins[twin.At(0)] = true
			if got, _ := x.Locate(twin, twin.Occupancy()); got != slot {
				t.Fatalf("board %x has slot %d, but its twin %x has %d", b, slot, twin, got)
			}
		}
		if got := x.Twins(entries[0]); got != len(twins) {
			t.Fatalf("board %x has %d twins, not %d", b, len(twins), got)
		}
	}
}

func TestRankUndoesUnrank(t *testing.T) {
	x := Shared()
	for block := 0; block < Blocks; block += 1 + block/8 {
		for e := range x.Block(block) {
			if slot, turn := x.Locate(e.Board, e.Occupancy); slot != e.Slot || turn != 0 || slot.Block() != block {
				t.Fatalf("%+v of block %d is located at %d by symmetry %d", e, block, slot, turn)
			}
		}
	}
}

func TestLayersHaveJustTheBlocksTheyNeed(t *testing.T) {
	for pairs, classes := range []int{1, 21, 252, 1051, 1674, 1051, 252, 21, 1} {
		if got := len(Shared().classes[pairs]); got != classes {
			t.Errorf("%d pairs: %d classes, want %d", pairs, got, classes)
		}
		first, end := Layer(pairs)
		if want := (classes*int(matchings[pairs]) + BlockSlots - 1) / BlockSlots; end-first != want {
			t.Errorf("%d pairs: %d blocks, want %d", pairs, end-first, want)
		}
	}
}

func TestSymmetriesActAlikeOnCellsAndOccupancies(t *testing.T) {
	for s := range Symmetry(Symmetries) {
		for c := range board.Cell(board.Cells) {
			if s.occupancy(1<<c) != 1<<s.Cell(c) || s.Inverse().Cell(s.Cell(c)) != c {
				t.Errorf("symmetry %d, cell %d", s, c)
			}
		}
	}
}
