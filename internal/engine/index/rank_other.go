//go:build !amd64 || purego

package index

import "example.com/cardmatch/internal/engine/board"

func place(b board.Board, r route) (Slot, Symmetry) { return placePortable(b, r) }
