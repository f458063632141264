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

// Keys is the number of keys: the four arrows, the four with Ctrl, and Enter.
const Keys = 2*Directions + 1

// Press returns the position after a key, which is numbered as a game.Key is.
func (p Position) Press(key uint) Position {
	switch {
	case key < Directions:
		return p.WithCursor(p.Cursor().Step(Direction(key)))
	case key < 2*Directions:
		return p.WithCursor(p.Cursor().Jump(Direction(key-Directions), p.Occupancy()))
	case key < Keys:
		return p.Enter()
	}
	return p
}

// Enter returns the position after the Enter key.
func (p Position) Enter() Position {
	c := p.Cursor()
	up, turned := p.FaceUp()
	switch {
	case !p.Occupancy().Has(c), turned && up == c:
		return p
	case !turned:
		return p.turnUp(c)
	}
	if matched := p.Matched(); matched.Cursor() == c {
		return matched
	}
	return p.turnDown()
}
