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
// and proves itself right. docs/go.md says which way to pick.
package lookup

import (
	"sync/atomic"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/census"
	"example.com/cardmatch/internal/engine/dp"
	"example.com/cardmatch/internal/engine/solved"
)

// A Table answers questions about positions. All its methods are safe for concurrent use.
// The zero Table holds nothing, and answers live. So does a closed one, and a nil *Table, as
// a failed [Open] leaves.
//
// The first query that needs a block of the table decodes it, and when many have done so, a
// short-lived goroutine decodes ahead. After that, queries take no lock, and allocate only a
// slice that they return.
type Table struct {
	rows   *solved.Rows                  // nil in the zero Table
	census atomic.Pointer[census.Census] // nil once closed

	_         [128]byte // keeps the counter off the cache line that every query reads
	fallbacks atomic.Uint64
}

func (t *Table) empty() bool { return t == nil || t.rows == nil }

// MinKeys returns the fewest keys that clear the board.
func (t *Table) MinKeys(p game.Position) int {
	if _, _, up := p.FaceUp(); !up && !t.empty() {
		at := t.rows.Index.Locate(p.Packed())
		if row := t.rows.Peek(at.Slot()); row != 0 {
			return row.Value(at.Symmetry(), board.CellAt(p.Cursor()), p.Pairs())
		}
	}
	if t.fallsBack(p) {
		return dp.Value(dp.Solve, p)
	}
	q := query{Table: t}
	if row, col, up := p.FaceUp(); up {
		q.expect(p, board.CellAt(row, col))
	}
	return dp.Value(q.row, p)
}

// MinKeysAfter returns the fewest keys that remain after each key, indexed by [game.Key].
// The best keys are those that leave one less than [Table.MinKeys].
func (t *Table) MinKeysAfter(p game.Position) [9]int {
	if t.fallsBack(p) {
		return dp.After(dp.Solve, p)
	}
	q := query{Table: t}
	q.expect(p, board.CellAt(p.Cursor()))
	return dp.After(q.row, p)
}

// Solve returns a shortest sequence of keys that clears the board: at each step, the first of
// the best keys.
func (t *Table) Solve(p game.Position) []game.Key {
	if t.fallsBack(p) {
		return dp.Line(new(dp.Memo).Row, p)
	}
	g := gameQuery{query: query{Table: t}}
	return dp.Line(g.row, p)
}

// Losses plays keys from p, and returns what each loses: 1, plus the value after it, less the
// value before it. A best key loses 0, and one that does nothing loses 1.
func (t *Table) Losses(p game.Position, keys []game.Key) []int {
	if t.fallsBack(p) {
		return dp.Losses(new(dp.Memo).Row, p, keys)
	}
	g := gameQuery{query: query{Table: t}}
	return dp.Losses(g.row, p, keys)
}

// Covers reports whether the table has the value of p, rather than the live solver.
func (t *Table) Covers(p game.Position) bool {
	if t.empty() {
		return false
	}
	if row, col, up := p.FaceUp(); up {
		if _, _, at := t.clear(p, board.CellAt(row, col)); t.rows.Row(at.Slot()) == 0 {
			return false
		}
	}
	return t.rows.Row(t.rows.Index.Locate(p.Packed()).Slot()) != 0
}

// Stats says what a Table has met since it was opened.
type Stats struct {
	// Fallbacks counts the answers that needed the live solver.
	Fallbacks uint64
	// Damage is the first block that did not decode, as a table.ErrDamaged, or else nil.
	// The live solver answers for such a block.
	Damage error
}

// Stats returns the counts so far.
func (t *Table) Stats() (s Stats) {
	if t != nil {
		s.Fallbacks = t.fallbacks.Load()
	}
	if !t.empty() {
		s.Damage = t.rows.Damage()
	}
	return s
}
