//go:build (amd64 || arm64) && !purego

package game

import "example.com/cardmatch/internal/sys/cpu"

// vector is for the assembly, which could name cpu.Vector only by the module's path.
var vector = cpu.Vector //nolint:unused

// pack checks a grid and a cursor, and packs them.
//
//go:noescape
func pack(grid *[4][4]int, row, col int) (p Position, err error)
