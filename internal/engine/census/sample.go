package census

import (
	"iter"
	"math/rand/v2"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
)

// A Draw is a position and its value. Its pictures are numbered from 1 in reading order.
type Draw struct {
	Position game.Position
	MinKeys  int
}

// A Sampler draws from the positions that match a filter. It never changes.
//
// A seed gives the same draws in every release. So the order of the positions, and the two
// calls of the random source that make a draw, must stay as they are.
type Sampler struct {
	filter Filter
	layers []selection
	starts []int32 // for each group of each layer, the number of positions before it that match
	total  int32
}

// Sampler returns a Sampler for f. If no position matches, the error says what does exist.
func (c *Census) Sampler(f Filter) (*Sampler, error) {
	layers, err := c.counted(f.Pairs)
	if err != nil {
		return nil, err
	}
	if last := c.last.Load(); last != nil && last.filter == f {
		return last, nil
	}
	groups, most := 0, 0
	for _, l := range layers {
		groups, most = groups+len(l.groups), max(most, l.Most)
	}
	s := &Sampler{filter: f, starts: make([]int32, 0, groups)}
	if f.Hardest {
		f.Keys = Range{most, most}
	}
	for _, l := range layers {
		selected := l.selection(f.Keys)
		s.layers = append(s.layers, selected)
		for g := range l.groups {
			s.starts = append(s.starts, s.total)
			s.total += selected.size(g)
		}
	}
	if s.total == 0 {
		return nil, c.errNoMatch(f, layers)
	}
	c.last.Store(s)
	return s, nil
}

// Draw returns a position, uniformly. It picks a match with the weight of its board's twins,
// and then any symmetry: each twin is reached by as many as any other.
func (s *Sampler) Draw(r *rand.Rand) Draw { return s.pick(r).under(anySymmetry(r)) }

func anySymmetry(r *rand.Rand) board.Symmetry { return board.Symmetry(r.Int32N(board.Symmetries)) }

func (s *Sampler) pick(r *rand.Rand) match { return s.nth(r.Int32N(s.total)) }

// nth returns the match for one of the positions, which count from 0.
func (s *Sampler) nth(nth int32) match {
	// A binary search for the last group that starts by nth. It has no branch on the counts, as
	// the processor would guess every other one wrong.
	at := 0
	for n := len(s.starts); n > 1; n -= n / 2 {
		at += n / 2 &^ int((nth-s.starts[at+n/2])>>31)
	}
	l, group := s.group(at)
	return l.find(group, int(nth-s.starts[at]))
}

// group returns the layer, and the group within it, for an index of starts.
func (s *Sampler) group(i int) (*selection, int) {
	layers := s.layers
	for i >= len(layers[0].groups) {
		i, layers = i-len(layers[0].groups), layers[1:]
	}
	return &layers[0], i
}

// An Order is what the command and the server are asked to draw.
type Order struct {
	Filter
	Count    int
	Seed     uint64
	Distinct bool // no two alike under symmetry
}

// Sample returns the draws of an order, for one pass.
func (c *Census) Sample(o Order) (iter.Seq[Draw], error) {
	s, err := c.Sampler(o.Filter)
	if err != nil {
		return nil, err
	}
	r, pick := rand.New(rand.NewPCG(o.Seed, 0)), s.pick
	if o.Distinct {
		if pick, err = s.distinct(o.Count); err != nil {
			return nil, err
		}
	}
	return func(yield func(Draw) bool) {
		for range o.Count {
			if !yield(pick(r).under(anySymmetry(r))) {
				return
			}
		}
	}, nil
}
