package census

import (
	"math"
	"path/filepath"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/gen"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/solver"
)

func take(t *testing.T, maxPairs int) *Census {
	path := filepath.Join(t.TempDir(), "table.db")
	if err := gen.Generate(t.Context(), path, gen.Options{MaxPairs: maxPairs}); err != nil {
		t.Fatal(err)
	}
	c, err := Take(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// Both classes mix boards with different numbers of twins; the first spans two layers.
func TestDrawsAreUniform(t *testing.T) {
	c := take(t, 2)
	for _, class := range []struct {
		keys Range
		size int
	}{{Range{6, 7}, 304 + 1584}, {Range{0, 3}, 16 + 96}} {
		sampler, err := c.Sampler(Any, class.keys, 1)
		if err != nil {
			t.Fatal(err)
		}
		const each = 50
		seen := map[board.Position]float64{}
		for range each * class.size {
			draw := sampler.Draw()
			if !class.keys.has(draw.MinKeys) || draw.MinKeys != solver.MinKeys(game.Position(draw.Position)) {
				t.Fatalf("drew %v for %v keys", draw, class.keys)
			}
			seen[draw.Position]++
		}
		chiSquared, freedom := 0.0, float64(class.size-1)
		for _, n := range seen {
			chiSquared += (n - each) * (n - each) / each
		}
		if len(seen) != class.size || math.Abs(chiSquared-freedom) > 4*math.Sqrt(2*freedom) {
			t.Errorf("%v keys: drew %d of %d positions, with a chi-squared of %.0f", class.keys, len(seen), class.size, chiSquared)
		}
	}
}

func TestALayerHasItsMeanAndAHardestPosition(t *testing.T) {
	layers := take(t, 4).Stats().Layers
	for pairs, most := range []int{0, 6, 12, 17, 23} {
		l := layers[pairs]
		if l.Most != most || l.Hardest.Occupancy().Pairs() != pairs || solver.MinKeys(game.Position(l.Hardest)) != most {
			t.Errorf("got %+v", l)
		}
	}
	if want := (3*96 + 4*524 + 5*996 + 6*304) / 1920.0; layers[1].Mean != want || layers[1].Fewest != 3 {
		t.Errorf("got %+v, want a mean of %v", layers[1], want)
	}
}

func TestAnEmptyFilterGetsWhatExists(t *testing.T) {
	c := take(t, 2)
	for want, filter := range map[string][2]Range{
		"no such position needs 13 keys; they need 7 to 12 with 2 pairs":                   {{2, 2}, {13, 13}},
		"no such position needs 1 to 2 keys; they need 0 with 0 pairs, 3 to 6 with 1 pair": {{0, 1}, {1, 2}},
		"no position has 9 pairs; the board holds 0 to 8":                                  {{9, 9}, Any},
		`the table covers only 0 to 2 pairs; "cardmatch gen" builds the whole game`:        {{2, 3}, Any},
	} {
		if _, err := c.Sampler(filter[0], filter[1], 1); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestRangesAreReadOrRefused(t *testing.T) {
	for text, want := range map[string]Range{"": Any, "7": {7, 7}, "20-25": {20, 25}, " 3 - 4": {3, 4}} {
		if got, err := ParseRange(text); err != nil || got != want {
			t.Errorf("%q gives %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"-1", "5-", "9-3", "1--2", "1.5", "x"} {
		if got, err := ParseRange(text); err == nil {
			t.Errorf("%q gives %v", text, got)
		}
	}
}
