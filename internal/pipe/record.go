package pipe

import "example.com/cardmatch/game"

// A record is a position, a byte for each number: the 16 cells in reading order, the cursor's
// row and column, and then 1 and the row and column of a face-up card, or else three zeros.
type record [recordSize]byte

const recordSize = 21

func (r *record) position() (game.Position, error) {
	var grid [4][4]int
	for row := range grid {
		cells := r[4*row:]
		grid[row] = [4]int{int(cells[0]), int(cells[1]), int(cells[2]), int(cells[3])}
	}
	p, err := game.NewPosition(grid, int(r[16]), int(r[17]))
	if err != nil || r[18] == 0 {
		return p, err
	}
	return p.WithFaceUp(int(r[19]), int(r[20]))
}

func appendRecord(dst []byte, p game.Position) []byte {
	for _, cells := range p.Grid() {
		dst = appendNumbers(dst, cells[:]...)
	}
	row, col := p.Cursor()
	if upRow, upCol, ok := p.FaceUp(); ok {
		return appendNumbers(dst, row, col, 1, upRow, upCol)
	}
	return appendNumbers(dst, row, col, 0, 0, 0)
}

func appendNumbers(dst []byte, numbers ...int) []byte {
	for _, n := range numbers {
		dst = append(dst, byte(n))
	}
	return dst
}
