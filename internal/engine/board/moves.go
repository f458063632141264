package board

// A Direction is where an arrow key points.
type Direction uint8

// The four directions.
const (
	Up Direction = iota
	Down
	Left
	Right
	Directions = iota
)

// Step returns where an arrow key takes the cursor from c.
func (c Cell) Step(d Direction) Cell {
	switch row, col := c.RowCol(); {
	case d == Up && row > 0:
		return c - 4
	case d == Down && row < 3:
		return c + 4
	case d == Left && col > 0:
		return c - 1
	case d == Right && col < 3:
		return c + 1
	}
	return c
}

// Jump returns where Ctrl and an arrow key take the cursor from c: to the nearest
// card, or else to the edge.
func (c Cell) Jump(d Direction, o Occupancy) Cell {
	for {
		next := c.Step(d)
		if next == c || o.Has(next) {
			return next
		}
		c = next
	}
}
