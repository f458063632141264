package benchmarks

import "math"

// cards is the set of cells that hold a card: bit 4*row+col.
type cards uint16

// search returns the fewest keys from one cell to the others, by breadth-first search.
// It stops once it has reached the cell until; -1 reaches them all.
func (on cards) search(from, until int) (keys [16]uint8) {
	queue, n, seen := [16]uint8{uint8(from)}, 1, 1<<from
	for head := 0; head < n && (until < 0 || seen>>until&1 == 0); head++ {
		at := int(queue[head])
		row, col := at/4, at%4
		for _, way := range [...]struct{ stride, room int }{{-4, row}, {4, 3 - row}, {-1, col}, {1, 3 - col}} {
			if way.room == 0 {
				continue
			}
			jump := at + way.stride
			for room := way.room; room > 1 && on>>jump&1 == 0; room-- {
				jump += way.stride
			}
			for _, to := range [...]int{at + way.stride, jump} {
				if seen>>to&1 == 0 {
					seen, keys[to], queue[n] = seen|1<<to, keys[at]+1, uint8(to)
					n++
				}
			}
		}
	}
	return keys
}

// findPairs returns the two cells of each picture, and all of them as a set.
func findPairs(grid *[4][4]int) (pairs [][2]int, on cards) {
	firstSeen := make(map[int]int, 8)
	for cell := range 16 {
		picture := grid[cell/4][cell%4]
		if picture == 0 {
			continue
		}
		on |= 1 << cell
		if first, ok := firstSeen[picture]; ok {
			pairs = append(pairs, [2]int{first, cell})
		}
		firstSeen[picture] = cell
	}
	return pairs, on
}

// EveryOrder is the usual published method: it tries every order of the pairs, each both
// ways round, with a breadth-first search for each leg. The position must be valid.
func EveryOrder(grid [4][4]int, row, col int) int {
	pairs, on := findPairs(&grid)
	return everyOrder(pairs, on, 4*row+col)
}

func everyOrder(pairs [][2]int, on cards, cursor int) int {
	if on == 0 {
		return 0
	}
	best := math.MaxInt
	for _, pair := range pairs {
		if on>>pair[0]&1 == 0 {
			continue
		}
		for way := range 2 {
			a, b := pair[way], pair[1-way]
			keys := int(on.search(cursor, a)[a]+on.search(a, b)[b]) + 2
			best = min(best, keys+everyOrder(pairs, on&^(1<<a|1<<b), b))
		}
	}
	return best
}

// PlainDP is a memoized DP over the pairs that are left and the cursor. It keeps values
// and searches for the length of one query, and precomputes nothing. The position must
// be valid.
func PlainDP(grid [4][4]int, row, col int) int {
	pairs, on := findPairs(&grid)
	dp := plainDP{pairs, make([][16]state, 1<<len(pairs))}
	return int(dp.value(1<<len(pairs)-1, on, 4*row+col))
}

type plainDP struct {
	pairs [][2]int
	memo  [][16]state // by the set of pairs left, then the cursor
}

type state struct {
	keys     [16]uint8
	searched bool
	value    uint8 // 0 until it is known
}

func (dp *plainDP) searched(left int, on cards, cursor int) *state {
	s := &dp.memo[left][cursor]
	if !s.searched {
		s.keys, s.searched = on.search(cursor, -1), true
	}
	return s
}

func (dp *plainDP) value(left int, on cards, cursor int) uint8 {
	if left == 0 {
		return 0
	}
	s := dp.searched(left, on, cursor)
	if s.value != 0 {
		return s.value
	}
	s.value = math.MaxUint8
	for i, pair := range dp.pairs {
		for way := 0; way < 2 && left>>i&1 != 0; way++ {
			a, b := pair[way], pair[1-way]
			keys := s.keys[a] + dp.searched(left, on, a).keys[b] + 2
			s.value = min(s.value, keys+dp.value(left&^(1<<i), on&^(1<<a|1<<b), b))
		}
	}
	return s.value
}
