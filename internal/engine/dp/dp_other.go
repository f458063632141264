//go:build !amd64 || purego

package dp

import (
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/distance"
)

func solveVector(row *board.Row, b board.Board, pairs int, occupancies *subsets, tables *distance.Cache) {
	solvePortable(row, b, pairs, occupancies, tables)
}

func spreadVector(row *board.Row, d *distance.Table, costs *board.Row) { spreadPortable(row, d, costs) }
