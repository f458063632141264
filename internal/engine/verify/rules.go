package verify

import "example.com/cardmatch/internal/engine/board"

// never is more keys than any position needs.
const never = 1000

// values holds a number of keys for each cursor cell.
type values [board.Cells]int

// A cursor is how the eight moving keys act, among one set of cards.
type cursor struct {
	cards board.Occupancy
	next  [board.Cells][]int  // where each key leads from a cell
	keys  [board.Cells]values // the fewest keys, as keys[from][to]
}

func newCursor(cards board.Occupancy) *cursor {
	c := &cursor{cards: cards}
	for from := range board.Cells {
		for _, way := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			step := func(at int) int { return 4*min(max(at/4+way[0], 0), 3) + min(max(at%4+way[1], 0), 3) }
			jump := step(from)
			for cards>>jump&1 == 0 && step(jump) != jump {
				jump = step(jump)
			}
			c.next[from] = append(c.next[from], step(from), jump)
		}
	}
	for from := range board.Cells {
		keys := &c.keys[from]
		*keys = unknown()
		keys[from] = 0
		for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
			for _, to := range c.next[queue[0]] {
				if keys[to] == never {
					keys[to] = keys[queue[0]] + 1
					queue = append(queue, to)
				}
			}
		}
	}
	return c
}

func unknown() (v values) {
	for c := range v {
		v[c] = never
	}
	return v
}

// rules holds the equations of one board.
type rules struct {
	*cursor
	mate    [board.Cells]board.Cell
	cleared values // from each card's cell, just after its pair has gone
}

// apply returns, for each cell, 1 more than the best successor under v.
func (r *rules) apply(v *values) (next values) {
	if r.cards == 0 {
		return values{}
	}
	for c := range next {
		best := v[c] // Enter on an empty cell
		if r.cards>>c&1 != 0 {
			best = r.faceUp(c, v)
		}
		for _, to := range r.next[c] {
			best = min(best, v[to])
		}
		next[c] = 1 + best
	}
	return next
}

// faceUp returns the value just after card up is turned. Nothing changes but the cursor
// until Enter is pressed on another card: its mate, or one that turns both down again.
func (r *rules) faceUp(up int, v *values) int {
	mate := r.mate[up]
	best := r.keys[up][mate] + 1 + r.cleared[mate]
	for others := r.cards.Without(board.Cell(up), mate); others != 0; others &= others - 1 {
		other := others.First()
		best = min(best, r.keys[up][other]+1+v[other])
	}
	return best
}

// solve returns the only values that satisfy the equations.
func (r *rules) solve() values {
	for v := unknown(); ; {
		next := r.apply(&v)
		if next == v {
			return v
		}
		v = next
	}
}
