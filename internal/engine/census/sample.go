package census

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/index"
	"example.com/cardmatch/internal/engine/store"
	"example.com/cardmatch/internal/english"
)

// A Range is the numbers from Low to High, both included.
type Range struct{ Low, High int }

// Any is the range that leaves nothing out.
var Any = Range{0, math.MaxInt}

// ParseRange reads "K" or "A-B". The empty text is Any.
func ParseRange(text string) (Range, error) {
	if text == "" {
		return Any, nil
	}
	from, to, both := strings.Cut(text, "-")
	if !both {
		to = from
	}
	low, errLow := strconv.Atoi(strings.TrimSpace(from))
	high, errHigh := strconv.Atoi(strings.TrimSpace(to))
	if errLow != nil || errHigh != nil || low > high {
		return Range{}, fmt.Errorf("%.40q is not a number, or a range from low to high such as 20-25", text)
	}
	return Range{low, high}, nil
}

func (r Range) has(n int) bool { return r.Low <= n && n <= r.High }

func (r Range) String() string {
	if r.Low == r.High {
		return strconv.Itoa(r.Low)
	}
	return fmt.Sprintf("%d to %d", r.Low, r.High)
}

// A Draw is a position and its value. Its pictures are numbered from 1 in reading order.
type Draw struct {
	Position board.Position
	MinKeys  int
}

// MarshalJSON returns the position's object, with "min_keys" added.
func (d Draw) MarshalJSON() ([]byte, error) {
	object, err := d.Position.MarshalJSON()
	if err != nil {
		return nil, err
	}
	return fmt.Appendf(object[:len(object)-1], `,"min_keys":%d}`, d.MinKeys), nil
}

// A Sampler draws uniformly, with replacement, from the positions that match a filter.
// It is for one goroutine.
type Sampler struct {
	census *Census
	keys   Range
	random *rand.Rand
	groups []int32 // those with a match
	starts []int32 // the number of matches before each of them
	total  int32
}

// Sampler returns a Sampler of the positions whose pairs and keys are in range. The same
// seed gives the same draws. If no position matches, the error says what does exist.
func (c *Census) Sampler(pairs, keys Range, seed uint64) (*Sampler, error) {
	covered := len(c.stats.Layers) - 1
	switch {
	case pairs.Low > board.MaxPairs:
		return nil, fmt.Errorf("no position has %v pairs; the board holds 0 to %d", pairs, board.MaxPairs)
	case pairs != Any && min(pairs.High, board.MaxPairs) > covered:
		return nil, fmt.Errorf(`the table covers only 0 to %d pairs; "cardmatch gen" builds the whole game`, covered)
	}
	s := &Sampler{census: c, keys: keys, random: rand.New(rand.NewPCG(seed, 0))}
	var exists []string
	for _, layer := range c.stats.Layers {
		if pairs.has(layer.Pairs) {
			s.addLayer(layer.Pairs)
			exists = append(exists, fmt.Sprintf("%v with %s", Range{layer.Fewest, layer.Most}, english.Count(layer.Pairs, "pair")))
		}
	}
	if s.total == 0 {
		return nil, fmt.Errorf("no such position needs %v keys; they need %s", keys, strings.Join(exists, ", "))
	}
	return s, nil
}

func (s *Sampler) addLayer(pairs int) {
	for g, group := range s.census.layer(pairs) {
		start := s.total
		for nibble, n := range group {
			if s.keys.has(store.Value(nibble, pairs)) {
				s.total += int32(n)
			}
		}
		if s.total > start {
			s.groups, s.starts = append(s.groups, int32(g)), append(s.starts, start)
		}
	}
}

// Draw returns the next position. It picks a cell of a stored row with the weight of the
// board's twins, and then any symmetry: each twin is reached by as many as any other.
func (s *Sampler) Draw() Draw {
	nth := s.random.Int32N(s.total)
	after, _ := slices.BinarySearch(s.starts, nth+1)
	turn := index.Symmetry(s.random.Int32N(index.Symmetries))
	return s.census.find(int(s.groups[after-1]), s.keys, int(nth-s.starts[after-1]), turn)
}
