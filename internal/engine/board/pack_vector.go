//go:build (amd64 || arm64) && !purego

package board

import "example.com/cardmatch/internal/sys/cpu"

// vector is for the assembly, which could name cpu.Vector only by the module's path.
var vector = cpu.Vector //nolint:unused

// New checks a grid and a cursor, and packs them.
//
//go:noescape
func New(grid *[4][4]int, row, col int) (p Position, err error)
