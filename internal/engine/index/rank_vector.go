//go:build (amd64 || arm64) && !purego

package index

import (
	"unsafe"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/sys"
)

// These copies are for the assembly, which could name the originals only by the module's path.
var (
	vector = sys.Vector
	images = board.Images //nolint:unused
)

// fullRoute is the route of the full board, which every symmetry keeps.
const fullRoute = lastLayer*BlockSlots<<8 | (1<<board.Symmetries - 1) //nolint:unused

// position gives the assembly the offsets of the fields.
type position game.Position //nolint:unused

// locate is locatePortable in assembly.
func locate(b board.Board, r route) Location

// locateAllVector is locateAllPortable in assembly, and prefetches from blocks.
//
//go:noescape
func locateAllVector(x *Index, ps []game.Position, at []Location, blocks unsafe.Pointer)

func locateAll(x *Index, ps []game.Position, at []Location, blocks unsafe.Pointer) {
	if vector {
		locateAllVector(x, ps, at, blocks)
	} else {
		locateAllPortable(x, ps, at)
	}
}
