package dp

import (
	"math/bits"

	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/distance"
)

// The recurrence without vector instructions.
//
// A minimum over 16 bytes is slow in plain integers, but a union of sets is one OR. So a row is
// gathered as four sets of cells, in the 16-bit lanes of a word: lane i has the cells whose value
// is at most the least plus i. [distance.Near] has the cells around each card in the same form.
// A card that costs k more than the least is then a shift by k lanes, and an OR.
//
// A cell in no lane has the least plus 4. That is exact because no row of the game spans more,
// which the proof of the whole table (package verify) confirms.
const lanes = 4

// raise returns sets for values that are so much higher. From 4 on, nothing is left.
func raise(sets, by uint64) uint64 { return sets << (16 * by) }

// setRow sets each cell of row to most, less 1 for each of the sets that has the cell.
func setRow(row *board.Row, sets, most uint64) {
	row.Set(board.Words{
		Low:  most*everyByte - ones[sets&255] - ones[sets>>16&255] - ones[sets>>32&255] - ones[sets>>48&255],
		High: most*everyByte - ones[sets>>8&255] - ones[sets>>24&255] - ones[sets>>40&255] - ones[sets>>56],
	})
}

// ones has, for each set of eight cells, a 1 in the byte of each cell.
var ones = func() (ones [256]uint64) {
	for set := 1; set < len(ones); set++ {
		ones[set] = ones[set/2]<<8 | uint64(set%2)
	}
	return ones
}()

// valueAt returns the value of a cell, as setRow would set it. The product adds up the lanes.
func valueAt(sets, most, cell uint64) uint64 {
	const everyLane = 0x0001_0001_0001_0001
	return most - (sets>>cell&everyLane)*everyLane>>48
}

// solvePortable works out the row of each subset of b's pairs, in the cells of its class and less
// its Enters. Rows, which must be zero, has room either for all of them or for just the last.
//
// Its numbers are all uint64, as WebAssembly spends an instruction on narrowing any other.
func solvePortable(rows []board.Row, b board.Board, pairs int, occupancies *subsets, tables *distance.Tables) {
	var memo [1 << board.MaxPairs]struct{ sets, most, twin uint64 }
	var twins [board.Symmetries]uint64 // b as each symmetry shows it; a subset's row is in the cells of one
	for s := range board.Symmetry(board.Symmetries) {
		twins[s] = uint64(s.Board(b))
	}
	nears, all := tables.Near(), uint64(1)<<pairs-1
	for subset := uint64(1); subset <= all; subset++ {
		view := uint64(tables.Views[occupancies.occupancy(uint8(subset))/2])
		d, near, twin := &tables.Classes[view/board.Symmetries], &nears[view/board.Symmetries], twins[view%board.Symmetries]
		sets, least := uint64(0), uint64(noCard)
		for rest := subset; rest != 0; rest &= rest - 1 {
			i := uint64(bits.TrailingZeros64(rest)) & 7
			after := &memo[(subset^1<<i)&255]
			pair, ends := twin>>(4*i), after.twin>>(4*i) // as in [board.Board.Pair]
			x, y := pair&15, pair>>32&15
			costX := uint64(d[y][x]) + valueAt(after.sets, after.most, ends>>32&15)
			costY := uint64(d[x][y]) + valueAt(after.sets, after.most, ends&15)
			lower := min(least, costX, costY)
			sets, least = raise(sets, least-lower)|raise(near[x], costX-lower)|raise(near[y], costY-lower), lower
		}
		m := &memo[subset&255]
		m.sets, m.most, m.twin = sets, least+lanes, twin
	}
	if len(rows) == 1 {
		setRow(&rows[0], memo[all].sets, memo[all].most)
		return
	}
	for subset, m := range memo[:all+1] {
		setRow(&rows[subset], m.sets, m.most)
	}
}

func spreadPortable(rows, costs []board.Row, d *distance.Table) {
	near := d.Near()
	for i := range costs {
		// A grid row at a time, which the compiler would not unroll by itself.
		c := &costs[i]
		lowest := func(at int) uint64 { return min(uint64(c[at]), uint64(c[at+1]), uint64(c[at+2]), uint64(c[at+3])) }
		least := min(lowest(0), lowest(4), lowest(8), lowest(12))
		sets := uint64(0)
		for at := 0; at <= board.Cells-4; at += 4 {
			sets |= raise(near[at], uint64(c[at])-least) | raise(near[at+1], uint64(c[at+1])-least) |
				raise(near[at+2], uint64(c[at+2])-least) | raise(near[at+3], uint64(c[at+3])-least)
		}
		setRow(&rows[i], sets, least+lanes)
	}
}
