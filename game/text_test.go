package game

import "testing"

func TestTheFilledFormEqualsThePlainGrid(t *testing.T) {
	for picture := 1; picture <= 255; picture++ {
		for first := range 15 {
			var grid [4][4]int
			grid[first/4][first%4], grid[3][3] = picture, picture
			p, err := NewPosition(grid, 0, 0)
			if err != nil {
				t.Fatal(err)
			}
			if got, want := p.appendGrid([]byte("x")), p.appendAnyGrid([]byte("x")); string(got) != string(want) {
				t.Fatalf("got %s, want %s", got, want)
			}
		}
	}
}
