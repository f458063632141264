//go:build !purego

package index

import "example.com/cardmatch/internal/board"

// leastRankVector is leastRankPortable in AVX2.
func leastRankVector(b board.Board, symmetries uint8) uint32
