//go:build !(amd64 || arm64) || purego

package index

import (
	"unsafe"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
)

func locate(b board.Board, r route) Location { return locatePortable(b, r) }

func locateAll(x *Index, ps []game.Position, at []Location, _ unsafe.Pointer) {
	locateAllPortable(x, ps, at)
}
