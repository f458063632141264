package solver_test

import (
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/testaid"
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
			for _, p := range testaid.DealMixed(1, 8, 30) {
				keys, s := solver.Solve(p), testaid.StateOf(p)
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
		for _, r := range testaid.Deal(2, pairs, 100) {
			want := solver.MinKeys(r.Position())
			// Mirroring and transposing in turn go through all eight symmetries.
			for step := range 8 {
				turn := func(row, col int) (int, int) { return row, 3 - col }
				if step%2 == 1 {
					turn = func(row, col int) (int, int) { return col, row }
				}
				var next testaid.Raw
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

// These are the definitions, which ask for nothing but values.
func TestHintsLinesAndLossesFollowFromTheValues(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for _, start := range testaid.DealMixed(4, 8, 60) {
		var line []game.Key
		for p := start; p.Pairs() > 0; p = p.Press(line[len(line)-1]) {
			var after [9]int
			for k := range after {
				after[k] = solver.MinKeys(p.Press(game.Key(k)))
			}
			if got := solver.MinKeysAfter(p); got != after {
				t.Fatalf("%v: the hints are %v, want %v", p, got, after)
			}
			line = append(line, game.Key(slices.Index(after[:], solver.MinKeys(p)-1)))
		}
		if got := solver.Solve(start); !slices.Equal(got, line) || got == nil {
			t.Fatalf("%v: the line is %#v, want %v", start, got, line)
		}

		// Best keys amid others, and some that are no key, until after the board is clear.
		var keys []game.Key
		var losses []int
		for p := start; len(keys) < 100; p = p.Press(keys[len(keys)-1]) {
			k := game.Key(random.IntN(20))
			if k > game.Enter+1 {
				k = append(solver.Solve(p), game.Enter)[0]
			}
			keys, losses = append(keys, k), append(losses, 1+solver.MinKeys(p.Press(k))-solver.MinKeys(p))
		}
		if got := solver.Losses(start, keys); !slices.Equal(got, losses) {
			t.Fatalf("%v: %v lose %v, want %v", start, keys, got, losses)
		}
	}
}

func TestOnlyALineAllocatesAndJustOnce(t *testing.T) {
	for _, p := range testaid.DealMixed(3, 8, 10)[10:] {
		if n := testing.AllocsPerRun(1, func() { solver.MinKeys(p); solver.MinKeysAfter(p); solver.Solve(p) }); n != 1 {
			t.Errorf("%v: %v allocations", p, n)
		}
	}
}

// Unlike those in package benchmarks, this one runs as WebAssembly too.
func BenchmarkLiveValue(b *testing.B) {
	dealt := testaid.Deal(1, 6, 1<<16)
	for i := 0; b.Loop(); i++ {
		solver.MinKeys(dealt[i%(1<<16)].Position())
	}
}
