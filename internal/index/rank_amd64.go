//go:build !purego

package index

import (
	"example.com/cardmatch/internal/board"
	_ "example.com/cardmatch/internal/cpu" // the assembly reads cpu.Vector
)

// place is placePortable in AVX2.
func place(b board.Board, r route) (slot Slot, turn Symmetry)
