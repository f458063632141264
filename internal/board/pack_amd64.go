//go:build !purego

package board

import _ "example.com/cardmatch/internal/cpu" // the assembly reads cpu.Vector

// New checks a grid and a cursor, and packs them.
//
//go:noescape
func New(grid *[4][4]int, row, col int) (p Position, err error)
