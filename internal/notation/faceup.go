package notation

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/cardmatch/internal/engine/board"
)

// WithFaceUp returns p with the card at "ROW,COL" face up, for a flag or a parameter that
// stands beside the position. name is what the errors call it. Empty text leaves p as it is.
func WithFaceUp(p board.Position, name, cell string) (board.Position, error) {
	if cell == "" {
		return p, nil
	}
	rowText, colText, _ := strings.Cut(cell, ",")
	row, errRow := strconv.Atoi(strings.TrimSpace(rowText))
	col, errCol := strconv.Atoi(strings.TrimSpace(colText))
	if errRow != nil || errCol != nil {
		return p, fmt.Errorf("%s is %.40q; it takes ROW,COL, such as 0,3", name, cell)
	}
	up, turned := p.FaceUp()
	if r, c := up.RowCol(); turned && (r != row || c != col) {
		return p, fmt.Errorf("%s is %d,%d, but the position has %d,%d face up; only one card can be", name, row, col, r, c)
	}
	return p.WithFaceUp(row, col)
}
