// Package lookup answers from a table of the solved game, in constant time, and with the live
// solver where the table cannot.
//
//	t, err := lookup.Open("table.db") // or OpenBytes, or Build
//	if err != nil {
//		log.Fatal(err)
//	}
//	defer t.Close()
//	p, err := game.Parse("[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0")
//	if err != nil {
//		log.Fatal(err)
//	}
//	fmt.Println(t.MinKeys(p), t.Solve(p)) // 14 [enter down ctrl+right ...]
//
// [Open] reads a file that package gen wrote, [OpenBytes] takes such a file's bytes, and
// [Build] needs no file at all. A [Table] also counts the game's positions, draws from them,
// and proves itself right. docs/go.md says which way to pick, and the machinery is in
// internal/engine/solved.
package lookup

import (
	"slices"
	"unsafe"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/dp"
	"example.com/cardmatch/internal/engine/solved"
)

// A Table answers questions about positions. All its methods are safe for concurrent use.
// The zero Table holds nothing, and answers live. So does a closed one, and a nil *Table, as
// a failed [Open] leaves.
//
// The first query that needs a block of the table decodes it, and when many have done so, a
// short-lived goroutine decodes ahead. After that, queries take no lock and do not allocate.
type Table solved.Table

func (t *Table) engine() *solved.Table { return (*solved.Table)(t) }

// MaxPairs returns the most pairs on any board that the table covers. It is 0 for a Table
// that holds nothing.
func (t *Table) MaxPairs() int { return t.engine().MaxPairs() }

// MinKeys returns the fewest keys that clear the board.
func (t *Table) MinKeys(p game.Position) int {
	keys, _ := t.engine().Answer(board.Position(p))
	return keys
}

// AppendMinKeys appends the fewest keys of each position to dst. Its reads of memory
// overlap, so on larger boards it is faster than [Table.MinKeys] on each.
func (t *Table) AppendMinKeys(dst []int, ps []game.Position) []int {
	n := len(dst)
	dst = slices.Grow(dst, len(ps))[:n+len(ps)]
	// The two types of position have one layout. A copy would add to every answer's time.
	t.engine().Batch(unsafe.Slice((*board.Position)(unsafe.SliceData(ps)), len(ps)), dst[n:], nil)
	return dst
}

// MinKeysAfter returns the fewest keys that remain after each key, indexed by [game.Key].
// The best keys are those that leave one less than [Table.MinKeys].
func (t *Table) MinKeysAfter(p game.Position) [9]int { return t.engine().After(board.Position(p)) }

// Solve returns a shortest sequence of keys that clears the board: the same as the live
// solver's.
func (t *Table) Solve(p game.Position) []game.Key {
	return dp.Line[game.Key](board.Position(p), func(q board.Position) int { return t.MinKeys(game.Position(q)) })
}

// Losses returns what each key loses: 1, plus the value after it, less the value before it.
func (t *Table) Losses(p game.Position, keys []game.Key) []int {
	losses := make([]int, len(keys))
	for i, k := range keys {
		losses[i], p = 1+t.MinKeys(p.Press(k))-t.MinKeys(p), p.Press(k)
	}
	return losses
}

// Covers reports whether the table answers p, rather than the live solver.
func (t *Table) Covers(p game.Position) bool {
	_, ok := t.engine().Stored(board.Position(p))
	return ok
}

// Stats says what a Table has met since it was opened.
type Stats struct {
	// Fallbacks counts the values that the live solver gave.
	Fallbacks uint64
	// Damage is the first block that did not decode, as a table.ErrDamaged, or else nil.
	// The live solver answers for such a block.
	Damage error
}

// Stats returns the counts so far.
func (t *Table) Stats() Stats {
	return Stats{Fallbacks: t.engine().Fallbacks(), Damage: t.engine().Damage()}
}

// Close lets go of the table's memory. Queries that are under way finish, and later ones
// are answered live. It may be called more than once, and always returns nil.
func (t *Table) Close() error {
	t.engine().Close()
	return nil
}
