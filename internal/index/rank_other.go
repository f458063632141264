//go:build !amd64 || purego

package index

import "example.com/cardmatch/internal/board"

func leastRankVector(b board.Board, symmetries uint8) uint32 { return leastRankPortable(b, symmetries) }
