package game

import "example.com/cardmatch/internal/engine/board"

// String returns the position as the published problem writes its arguments, such as
// "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0". If a card is face up,
// " face_up=ROW,COL" follows.
func (p Position) String() string { return board.Position(p).String() }

// MarshalJSON returns an object with "board", "r" and "c", and "face_up" as [row, col]
// if a card is face up.
func (p Position) MarshalJSON() ([]byte, error) { return board.Position(p).MarshalJSON() }

// MarshalText returns [Position.String], so that a position can be the key of a JSON object.
func (p Position) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what [Parse] reads. It leaves p as it is on an error.
func (p *Position) UnmarshalText(text []byte) error {
	q, err := Parse(string(text))
	if err == nil {
		*p = q
	}
	return err
}
