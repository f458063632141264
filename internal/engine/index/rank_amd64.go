//go:build !purego

package index

import (
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/sys/cpu"
)

// vector is for the assembly, which could name cpu.Vector only by the module's path.
var vector = cpu.Vector //nolint:unused

// place is placePortable in AVX2.
func place(b board.Board, r route) (slot Slot, turn Symmetry)
