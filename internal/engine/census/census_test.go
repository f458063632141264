package census

import (
	"math"
	"strings"
	"testing"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/solved"
	"example.com/cardmatch/internal/phrase"
	"example.com/cardmatch/solver"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func take(t *testing.T, maxPairs int) *Census { return New(must(solved.Build(t.Context(), maxPairs))) }

// Both classes mix boards with different numbers of twins; the first spans two layers.
func TestDrawsAreUniform(t *testing.T) {
	c := take(t, 2)
	for _, class := range []struct {
		keys Range
		size int
	}{{Range{6, 7}, 304 + 1584}, {Range{0, 3}, 16 + 96}} {
		const each = 50
		seen := map[game.Position]float64{}
		for draw := range must(c.Sample(Order{Filter: Filter{Pairs: Any, Keys: class.keys}, Count: each * class.size, Seed: 1})) {
			if !class.keys.has(draw.MinKeys) || draw.MinKeys != solver.MinKeys(draw.Position) {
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
	layers := must(take(t, 4).Summary()).Layers
	for pairs, most := range []int{0, 6, 12, 17, 23} {
		l := layers[pairs]
		if l.Most != most || l.Hardest.Pairs() != pairs || solver.MinKeys(l.Hardest) != most {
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
		`the table covers only 0 to 2 pairs, and none of those positions needs 33 keys (they need 0 with 0 pairs, 3 to 6 with 1 pair, 7 to 12 with 2 pairs); "cardmatch gen" builds the whole game`: {Any, {33, 33}},

		"no position has 2 to 1 pairs; the board holds 0 to 8":                      {{2, 1}, Any},
		"no position has -1 pairs; the board holds 0 to 8":                          {{-1, -1}, Any},
		"no position has 9 pairs; the board holds 0 to 8":                           {{9, 9}, Any},
		`the table covers only 0 to 2 pairs; "cardmatch gen" builds the whole game`: {{2, 3}, Any},
	} {
		if _, err := c.Sampler(Filter{Pairs: filter[0], Keys: filter[1]}); err == nil || err.Error() != want {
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

func TestMaxIsTheHardestOfThoseSizes(t *testing.T) {
	c := take(t, 3)
	for pairs, want := range map[string]int{"": 17, "0": 0, "2": 12, "1-2": 12} {
		for draw := range must(c.Sample(Order{Filter: must(ParseFilter(pairs, " Max")), Count: 20})) {
			if got := solver.MinKeys(draw.Position); got != want {
				t.Errorf("%q pairs: drew %v, which needs %d", pairs, draw.Position, got)
			}
		}
	}
}

func TestDistinctDrawsDifferUntilNoneIsLeft(t *testing.T) {
	c := take(t, 2)
	forms := func(o Order) map[game.Position]bool {
		seen := map[game.Position]bool{}
		for draw := range must(c.Sample(o)) {
			if !o.Keys.has(draw.MinKeys) || draw.MinKeys != solver.MinKeys(draw.Position) {
				t.Fatalf("drew %v for %v keys", draw, o.Keys)
			}
			seen[draw.Position.Canonical()] = true
		}
		return seen
	}
	for _, keys := range []Range{{0, 0}, {0, 3}, {6, 7}, {12, 12}} {
		filter := Filter{Pairs: Any, Keys: keys}
		all := len(forms(Order{Filter: filter, Count: 20 * int(must(c.Sampler(filter)).total)}))
		// The first count is small enough to be drawn, and the others are shuffled.
		for _, count := range []int{all / 3, all - 1, all} {
			if got := len(forms(Order{Filter: filter, Count: count, Distinct: true})); got != count {
				t.Errorf("%v keys: %d of %d draws differ", keys, got, count)
			}
		}
		if _, err := c.Sample(Order{Filter: filter, Count: all + 1, Distinct: true}); err == nil || !strings.Contains(err.Error(), "only "+phrase.Number(all)+" ") {
			t.Errorf("%v keys have %d forms; for one more, got %v", keys, all, err)
		}
	}
}
