//go:build !(amd64 || arm64) || purego

package game

// pack checks a grid and a cursor, and packs them.
func pack(grid *[4][4]int, row, col int) (Position, error) { return packPortable(grid, row, col) }
