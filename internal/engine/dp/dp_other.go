//go:build !(amd64 || arm64) || purego

package dp

import (
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/engine/distance"
)

func solveVector(rows []board.Row, b board.Board, pairs int, occupancies *subsets, tables *distance.Tables) {
	solvePortable(rows, b, pairs, occupancies, tables)
}

func spreadVector(rows, costs []board.Row, d *distance.Table) { spreadPortable(rows, costs, d) }

func descendVector(row board.Words, image *[board.Cells]board.Cell, cards board.Occupancy, cursor board.Cell) leg {
	return descendPortable(row, image, cards, cursor)
}
