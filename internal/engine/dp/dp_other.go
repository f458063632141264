//go:build !(amd64 || arm64) || purego

package dp

import (
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/distance"
)

func solveVector(row *board.Row, b board.Board, pairs int, occupancies *subsets, tables *distance.Tables) {
	solvePortable(row, b, pairs, occupancies, tables)
}

func spreadVector(rows, costs []board.Row, d *distance.Table) { spreadPortable(rows, costs, d) }
