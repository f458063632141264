//go:build (amd64 || arm64) && !purego

package dp

import (
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/distance"
)

// tables gives the assembly the offsets of the fields.
type tables distance.Tables //nolint:unused

// solveVector is solvePortable in assembly. It stores each subset's row at its number modulo
// len(rows), so where there is room for one, the last stays.
//
//go:noescape
func solveVector(rows []board.Row, b board.Board, pairs int, occupancies *subsets, tables *distance.Tables)

// spreadVector is spreadPortable in assembly.
//
//go:noescape
func spreadVector(rows, costs []board.Row, d *distance.Table)

// descendVector is descendPortable in assembly.
//
//go:noescape
func descendVector(row board.Words, image *[board.Cells]board.Cell, cards board.Occupancy, cursor board.Cell) leg
