//go:build (amd64 || arm64) && !purego

package game

import "example.com/cardmatch/internal/sys"

// These copies are for the assembly, which could name the originals only by the module's path.
var vector, fastPEXT = sys.Vector, sys.FastPEXT //nolint:unused

// pack checks a grid and a cursor, and packs them.
//
//go:noescape
func pack(grid *[4][4]int, row, col int) (p Position, err error)
