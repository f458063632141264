package index

import (
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/sys"
)

// randomBoard has its pairs in any order, and either cell of a pair first.
func randomBoard(random *rand.Rand) (b board.Board) {
	cells := random.Perm(board.Cells)
	for i := range random.IntN(board.MaxPairs + 1) {
		b = b.With(i, board.Cell(cells[2*i]), board.Cell(cells[2*i+1]))
	}
	return b
}

func TestRankKernelsEqualTheirTwins(t *testing.T) {
	if !sys.Vector {
		t.Skip("this build or processor has no vector kernels")
	}
	x, random := Shared(), rand.New(rand.NewPCG(1, 1))
	var positions []game.Position
	for range 50_000 {
		b := randomBoard(random)
		if got, want := x.Locate(b, b.Occupancy()), locatePortable(b, x.routes[b.Occupancy()/2]); got != want {
			t.Fatalf("board %x: kernel gives %d, twin %d", b, got, want)
		}
		positions = append(positions, Entry{Board: b}.Position(0, 0))
	}
	// Random boards are seldom their own twins, and those are where symmetries tie.
	for e := range x.Block(lastLayer) {
		if x.Twins(e) < board.Symmetries {
			positions = append(positions, e.Position(board.Symmetry(random.IntN(board.Symmetries)), 0))
		}
	}
	got, want := make([]Location, len(positions)), make([]Location, len(positions))
	LocateAll(x, positions, got, new([Blocks]atomic.Pointer[[BlockSlots]uint32]))
	locateAllPortable(x, positions, want)
	if !slices.Equal(got, want) || len(positions) == 50_000 {
		t.Errorf("the kernel and its twin locate %d positions differently", len(positions))
	}
}

func TestHolesAreTheSlotsOfBoardsThatAreNotCanonical(t *testing.T) {
	x := Shared()
	for _, block := range []int{4, 80, 300, lastLayer, 430, 470} {
		holes := map[Slot]bool{}
		for run := range x.Exceptions(block) {
			for slot := run.First; slot < run.End && run.Twins == 0; slot++ {
				holes[slot] = true
			}
		}
		for slot := Slot(block) * BlockSlots; slot.Block() == block; slot++ {
			e := x.At(slot)
			least := slot
			for s := range board.Symmetry(board.Symmetries) {
				if s.Occupancy(e.Occupancy) == e.Occupancy {
					least = min(least, x.routes[e.Occupancy/2].first()+rank(e.Board, s))
				}
			}
			if at := x.Locate(e.Board, e.Occupancy); at.Slot() != least || holes[slot] != (least != slot) {
				t.Fatalf("slot %d: its least twin is at %d; found at %d, and a hole is %v", slot, least, at.Slot(), holes[slot])
			}
			delete(holes, slot)
		}
		if len(holes) > 0 {
			t.Errorf("block %d has holes outside it", block)
		}
	}
}

func TestExceptionsAreTheSlotsWithoutEightTwins(t *testing.T) {
	x := Shared()
	for _, block := range []int{0, 1, 2, 3, 14, 75, 80, 235, 300, lastLayer, 470, Blocks - 1} {
		got, want := slices.Repeat([]int{board.Symmetries}, BlockSlots), make([]int, BlockSlots)
		for run := range x.Exceptions(block) {
			for slot := run.First; slot < run.End; slot++ {
				got[slot-Slot(block)*BlockSlots] = run.Twins
			}
		}
		for e := range x.Block(block) {
			want[e.Slot.Offset()] = x.Twins(e)
		}
		if !slices.Equal(got, want) {
			t.Errorf("block %d has other exceptions", block)
		}
	}
}

func TestUnrankUndoesRank(t *testing.T) {
	x, random := Shared(), rand.New(rand.NewPCG(2, 2))
	for range 20_000 {
		b := randomBoard(random)
		at := x.Locate(b, b.Occupancy())
		slot, symmetry := at.Slot(), at.Symmetry()
		entries := slices.Collect(x.Range(slot, slot+1))
		if len(entries) != 1 || entries[0].Board.Pictures() != symmetry.Board(b).Pictures() {
			t.Fatalf("board %x has slot %d, which holds %x", b, slot, entries)
		}
		twins := map[board.Pictures]bool{}
		for s := range board.Symmetry(board.Symmetries) {
			twin := s.Board(b)
			twins[twin.Pictures()] = true
			if got := x.Locate(twin, twin.Occupancy()).Slot(); got != slot {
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
			if at := x.Locate(e.Board, e.Occupancy); at.Slot() != e.Slot || at.Symmetry() != 0 || e.Slot.Block() != block {
				t.Fatalf("%+v of block %d is located at %d by symmetry %d", e, block, at.Slot(), at.Symmetry())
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
	for s := range board.Symmetry(board.Symmetries) {
		for c := range board.Cell(board.Cells) {
			if s.Occupancy(1<<c) != 1<<s.Cell(c) || s.Inverse().Cell(s.Cell(c)) != c {
				t.Errorf("symmetry %d, cell %d", s, c)
			}
		}
	}
}
