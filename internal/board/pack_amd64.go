//go:build !purego

package board

// packVector is packPortable in AVX2. It returns the fields of a Position.
//
//go:noescape
func packVector(grid *[4][4]int) (low, high uint64, board Board, state uint64, ok bool)
