package testaid

import "example.com/cardmatch/game"

// The oracle answers for the tests by breadth-first search over whole game states,
// key by key. It knows the rules and nothing else, and shares no code with the solver.

// A State is a moment of a game.
type State struct {
	Grid         [4][4]uint8
	Row, Col     int8
	UpRow, UpCol int8 // -1 if every card is face down
}

// StateOf reads p through its accessors.
func StateOf(p game.Position) State {
	row, col := p.Cursor()
	s := State{Row: int8(row), Col: int8(col), UpRow: -1, UpCol: -1}
	if row, col, up := p.FaceUp(); up {
		s.UpRow, s.UpCol = int8(row), int8(col)
	}
	for r, cells := range p.Grid() {
		for c, picture := range cells {
			s.Grid[r][c] = uint8(picture)
		}
	}
	return s
}

// Cleared reports whether no card is left.
func (s State) Cleared() bool { return s.Grid == [4][4]uint8{} }

// Press returns the state after a key.
func (s State) Press(k game.Key) State {
	switch k {
	case game.Up, game.CtrlUp:
		return s.move(-1, 0, k == game.CtrlUp)
	case game.Down, game.CtrlDown:
		return s.move(1, 0, k == game.CtrlDown)
	case game.Left, game.CtrlLeft:
		return s.move(0, -1, k == game.CtrlLeft)
	case game.Right, game.CtrlRight:
		return s.move(0, 1, k == game.CtrlRight)
	}
	here := &s.Grid[s.Row][s.Col]
	switch {
	case *here == 0 || s.Row == s.UpRow && s.Col == s.UpCol:
	case s.UpRow < 0:
		s.UpRow, s.UpCol = s.Row, s.Col
	default:
		if up := &s.Grid[s.UpRow][s.UpCol]; *up == *here {
			*up, *here = 0, 0
		}
		s.UpRow, s.UpCol = -1, -1
	}
	return s
}

func (s State) move(down, right int8, ctrl bool) State {
	for uint8(s.Row+down) < 4 && uint8(s.Col+right) < 4 {
		s.Row, s.Col = s.Row+down, s.Col+right
		if !ctrl || s.Grid[s.Row][s.Col] != 0 {
			break
		}
	}
	return s
}

// Search returns the fewest keys that clear the board.
func Search(p game.Position) int {
	start := StateOf(p)
	seen, ring := map[State]bool{start: true}, []State{start}
	for keys := 0; ; keys++ {
		var next []State
		for _, s := range ring {
			if s.Cleared() {
				return keys
			}
			for k := game.Up; k <= game.Enter; k++ {
				if after := s.Press(k); !seen[after] {
					seen[after], next = true, append(next, after)
				}
			}
		}
		ring = next
	}
}
