//go:build !(amd64 || arm64) || purego

package board

// New checks a grid and a cursor, and packs them.
func New(grid *[4][4]int, row, col int) (Position, error) { return newPortable(grid, row, col) }
