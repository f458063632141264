package census

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/solved"
	"example.com/cardmatch/internal/phrase"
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

// A Filter says which positions to draw from.
type Filter struct {
	Pairs   Range // Any is whatever the table covers
	Keys    Range
	Hardest bool // instead of Keys: the most keys that any position with such pairs needs
}

// ParseFilter reads the pairs and the keys as ranges. The keys may also be "max". An error
// starts with "pairs" or "keys".
func ParseFilter(pairs, keys string) (f Filter, err error) {
	if f.Pairs, err = ParseRange(pairs); err != nil {
		return f, fmt.Errorf("pairs: %w", err)
	}
	if strings.EqualFold(strings.TrimSpace(keys), "max") {
		f.Hardest = true
	} else if f.Keys, err = ParseRange(keys); err != nil {
		return f, fmt.Errorf(`keys: %w, or "max"`, err)
	}
	return f, nil
}

// counted returns the layers whose pairs are in range: one at least, and all that exist.
func (c *Census) counted(pairs Range) (layers []*layer, err error) {
	if c == nil {
		return nil, solved.ErrClosed
	}
	switch {
	case max(pairs.Low, 0) > min(pairs.High, board.MaxPairs):
		return nil, fmt.Errorf("no position has %v pairs; the board holds 0 to %d", pairs, board.MaxPairs)
	case pairs != Any && min(pairs.High, board.MaxPairs) >= len(c.layers):
		return nil, c.errPartial("")
	}
	for n, counted := range c.layers {
		if !pairs.has(n) {
			continue
		}
		l, err := counted()
		if err != nil {
			return nil, err
		}
		layers = append(layers, l)
	}
	return layers, nil
}

func (c *Census) errPartial(detail string) error {
	covered := phrase.Count(len(c.layers)-1, "pair")
	return fmt.Errorf(`the table covers only 0 to %s%s; "cardmatch gen" builds the whole game`, covered, detail)
}

// errNoMatch says what the layers hold instead of what f asks for.
func (c *Census) errNoMatch(f Filter, layers []*layer) error {
	var each []string
	for _, l := range layers {
		each = append(each, fmt.Sprintf("%v with %s", Range{l.Fewest, l.Most}, phrase.Count(l.Pairs, "pair")))
	}
	needs := strings.Join(each, ", ")
	if f.Pairs == Any && len(layers) <= board.MaxPairs {
		return c.errPartial(fmt.Sprintf(", and none of those positions needs %v keys (they need %s)", f.Keys, needs))
	}
	return fmt.Errorf("no such position needs %v keys; they need %s", f.Keys, needs)
}
