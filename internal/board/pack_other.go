//go:build !amd64 || purego

package board

func packVector(grid *[4][4]int) (low, high uint64, board Board, state uint64, ok bool) {
	p, ok := packPortable(grid)
	return p.low, p.high, p.board, p.state, ok
}
