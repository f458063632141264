package game

import (
	"math"
	"math/rand/v2"
	"testing"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/sys"
)

func TestPackKernelEqualsItsTwin(t *testing.T) {
	if !sys.Vector {
		t.Skip("this build or processor has no vector kernels")
	}
	random := rand.New(rand.NewPCG(1, 1))
	valid := 0
	for range 100_000 {
		var grid [4][4]int
		cells := random.Perm(board.Cells)
		for i := range random.IntN(board.MaxPairs + 1) {
			picture := 1 + random.IntN([]int{8, board.MaxPicture}[random.IntN(2)])
			for _, c := range cells[2*i : 2*i+2] {
				grid[c/4][c%4] = picture
			}
		}
		// Spoil a cell, also in ways that narrowing to a byte could hide.
		switch cell := &grid[random.IntN(4)][random.IntN(4)]; random.IntN(8) {
		case 0:
			*cell = random.IntN(9)
		case 1:
			*cell ^= 1 << (8 + random.IntN(56))
		case 2:
			*cell |= -1 << random.IntN(64)
		}
		row, col := random.IntN(4), random.IntN(4)
		want, wantErr := packPortable(&grid, row, col)
		got, err := pack(&grid, row, col)
		if got != want || (err == nil) != (wantErr == nil) {
			t.Fatalf("%v: kernel gives %x, %v; twin %x, %v", grid, got, err, want, wantErr)
		}
		if err == nil {
			valid++
		}
	}
	if valid < 10_000 || valid > 90_000 {
		t.Errorf("%d grids were valid, so one side went nearly untested", valid)
	}
}

func TestNoCountOfCardsButTwoIsTaken(t *testing.T) {
	for set := range 1 << board.Cells {
		var grid [4][4]int
		n := 0
		for c := range board.Cells {
			grid[c/4][c%4] = 7 * (set >> c & 1)
			n += set >> c & 1
		}
		if _, err := pack(&grid, 0, 0); (err == nil) != (n == 0 || n == 2) {
			t.Fatalf("%v: %v", grid, err)
		}
	}
}

func TestAPairOutOfRangeIsRefused(t *testing.T) {
	for _, picture := range []int{-1, -256, 256, 257, 1 << 15, 1 << 16, math.MaxInt32, math.MaxInt, math.MinInt} {
		if _, err := pack(&[4][4]int{{picture, picture}}, 0, 0); err == nil {
			t.Errorf("picture %d was taken", picture)
		}
	}
}
