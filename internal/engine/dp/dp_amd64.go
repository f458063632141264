//go:build !purego

package dp

import (
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/distance"
)

// solveVector is solvePortable in AVX2.
//
//go:noescape
func solveVector(row *board.Row, b board.Board, pairs int, occupancies *subsets, tables *distance.Cache)

// spreadVector is spreadPortable in AVX2.
//
//go:noescape
func spreadVector(row *board.Row, d *distance.Table, costs *board.Row)
