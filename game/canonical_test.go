package game_test

import (
	"slices"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/testaid"
)

// moved returns p with every cell moved, and its pictures numbered by picture.
func moved(t *testing.T, p game.Position, move func(row, col int) (int, int), picture func(int) int) game.Position {
	var grid [4][4]int
	for c := range 16 {
		row, col := move(c/4, c%4)
		grid[row][col] = picture(p.Grid()[c/4][c%4])
	}
	row, col := move(p.Cursor())
	q, err := game.NewPosition(grid, row, col)
	if row, col, up := p.FaceUp(); up && err == nil {
		q, err = q.WithFaceUp(move(row, col))
	}
	if err != nil {
		t.Fatal(err)
	}
	return q
}

func stay(row, col int) (int, int) { return row, col }

// inReadingOrder numbers pictures from 1 as it meets them.
func inReadingOrder() func(int) int {
	seen := []int{0}
	return func(picture int) int {
		if !slices.Contains(seen, picture) {
			seen = append(seen, picture)
		}
		return slices.Index(seen, picture)
	}
}

func TestCanonicalIsOneOfThePositionsThatAreAlike(t *testing.T) {
	positions := testaid.DealMixed(1, 8, 200)
	// Random boards are seldom symmetric, and these keep their shape under 8, 4 and 2 symmetries.
	for _, grid := range [][4][4]int{{{1, 0, 0, 2}, {}, {}, {2, 0, 0, 1}}, {{1, 1, 2, 2}, {3, 3, 4, 4}, {5, 5, 6, 6}, {7, 7, 8, 8}}, {{1, 2, 2, 1}}} {
		for c := range 16 {
			p, _ := game.NewPosition(grid, c/4, c%4)
			up, _ := p.WithFaceUp(0, 3)
			positions = append(positions, p, up)
		}
	}
	for _, p := range positions {
		canonical, found := p.Canonical(), false
		// Mirroring and transposing alternately go through all eight symmetries.
		for step, q := 0, p; step < 8; step++ {
			move := func(row, col int) (int, int) { return row, 3 - col }
			if step%2 == 1 {
				move = func(row, col int) (int, int) { return col, row }
			}
			if q = moved(t, q, move, func(picture int) int { return picture * 77 % 256 }); q.Canonical() != canonical {
				t.Fatalf("%v gives %v, but %v gives %v", p, canonical, q, q.Canonical())
			}
			found = found || moved(t, q, stay, inReadingOrder()) == canonical
		}
		if !found {
			t.Fatalf("%v is not like %v", canonical, p)
		}
	}
}

// The table's format never changes, so neither does this grid.
func TestTheCanonicalGridIsTheBoardThatATableStores(t *testing.T) {
	for _, p := range testaid.DealMixed(2, 8, 500) {
		b, o := p.Packed()
		symmetry := index.Shared().Locate(b, o).Symmetry()
		if want := symmetry.Board(b).Pictures().Grid(); p.Canonical().Grid() != want {
			t.Fatalf("%v gives %v, and the table has %v", p, p.Canonical(), want)
		}
	}
}

func TestOnASymmetricBoardTheCursorAndThenTheFaceUpCardComeFirst(t *testing.T) {
	for text, want := range map[string]string{
		"[[4,0,0,9],[0,0,0,0],[0,0,0,0],[9,0,0,4]],3,2 face_up=0,0": "[[1,0,0,2],[0,0,0,0],[0,0,0,0],[2,0,0,1]],0,1 face_up=3,3",
		"[[4,0,0,9],[0,0,0,0],[0,0,0,0],[9,0,0,4]],2,2 face_up=3,0": "[[1,0,0,2],[0,0,0,0],[0,0,0,0],[2,0,0,1]],1,1 face_up=0,3",
	} {
		if p, err := game.Parse(text); err != nil || p.Canonical().String() != want {
			t.Errorf("%s gives %v, %v", text, p.Canonical(), err)
		}
	}
}

func BenchmarkCanonical(b *testing.B) {
	dealt := testaid.Deal(1, 6, 1<<16)
	for i := 0; b.Loop(); i++ {
		dealt[i%(1<<16)].Position().Canonical()
	}
}
