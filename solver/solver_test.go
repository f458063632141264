package solver_test

import (
	"fmt"
	"log"
	"sync"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/testaid/deal"
	"example.com/cardmatch/internal/testaid/oracle"
	"example.com/cardmatch/solver"
)

func Example() {
	p, err := game.NewPosition([4][4]int{{3, 0, 0, 2}, {0, 0, 1, 0}, {0, 1, 0, 0}, {2, 0, 0, 3}}, 0, 1)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solver.MinKeys(p))
	fmt.Println(solver.Solve(p)[:5])
	// Output:
	// 16
	// [left enter ctrl+down ctrl+right enter]
}

// The goroutines start together, so that they also race to build the same distances.
func TestEveryLineClearsTheBoardInMinKeys(t *testing.T) {
	var goroutines sync.WaitGroup
	for range 3 {
		goroutines.Go(func() {
			for _, p := range deal.Mixed(1, 8, 30) {
				keys, s := solver.Solve(p), oracle.StateOf(p)
				for _, k := range keys {
					s = s.Press(k)
				}
				if !s.Cleared() || len(keys) != solver.MinKeys(p) {
					t.Errorf("%v: %v, for a value of %d", p, keys, solver.MinKeys(p))
				}
			}
		})
	}
	goroutines.Wait()
}

func TestSymmetryAndRenumberingKeepTheValue(t *testing.T) {
	for pairs := range 9 {
		for _, r := range deal.Many(2, pairs, 100) {
			want := solver.MinKeys(r.Position())
			// Mirroring and transposing in turn go through all eight symmetries.
			for step := range 8 {
				turn := func(row, col int) (int, int) { return row, 3 - col }
				if step%2 == 1 {
					turn = func(row, col int) (int, int) { return col, row }
				}
				var next deal.Raw
				next.Row, next.Col = turn(r.Row, r.Col)
				for c := range 16 {
					row, col := turn(c/4, c%4)
					next.Grid[row][col] = r.Grid[c/4][c%4] * 77 % 256
				}
				if r = next; solver.MinKeys(r.Position()) != want {
					t.Fatalf("%v needs %d, and its twin %d", r.Position(), solver.MinKeys(r.Position()), want)
				}
			}
		}
	}
}

func TestAQueryDoesNotAllocate(t *testing.T) {
	positions, i := deal.Mixed(3, 8, 20), 0
	if n := testing.AllocsPerRun(len(positions)-1, func() { solver.MinKeys(positions[i]); i++ }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
