package ask

import (
	"iter"
	"strconv"

	"example.com/cardmatch/game"
	"example.com/cardmatch/lookup"
)

// A Move is a key and what it leads to.
type Move struct {
	Key      game.Key
	MinKeys  int           // the fewest keys that remain after it
	Lost     int           // how many keys it costs against the best play
	Position game.Position // the position after it
	Better   []game.Key    // the best keys, where a replayed key is not one of them
}

// Hints tries each of the nine keys from p, which needs minKeys. On the empty board each loses 1.
func Hints(t *lookup.Table, p game.Position, minKeys int) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for k, left := range t.MinKeysAfter(p) {
			if !yield(Move{Key: game.Key(k), MinKeys: left, Lost: 1 + left - minKeys, Position: p.Press(game.Key(k))}) {
				return
			}
		}
	}
}

// Steps plays the best line from p.
func Steps(p game.Position, line []game.Key) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		p := p
		for i, key := range line {
			if p = p.Press(key); !yield(Move{Key: key, MinKeys: len(line) - 1 - i, Position: p}) {
				return
			}
		}
	}
}

// A Replay is a player's keys, measured against the best play.
type Replay struct {
	Moves   []Move
	Lost    int        // the sum over Moves
	Cleared bool       // whether the board ends empty
	Rest    []game.Key // a shortest way on from the last move
}

// ReplayOf plays keys from p. A key pressed after the board is clear is a key lost.
func ReplayOf(t *lookup.Table, p game.Position, keys []game.Key) Replay {
	left := t.MinKeys(p)
	g := gradeOf(t, p, left, keys)
	r := Replay{Moves: make([]Move, len(keys)), Lost: g.lost, Cleared: g.cleared}
	for i, lost := range g.losses {
		m := Move{Key: keys[i], MinKeys: left - 1 + lost, Lost: lost, Position: p.Press(keys[i])}
		if lost > 0 {
			for hint := range Hints(t, p, left) {
				if hint.Lost == 0 {
					m.Better = append(m.Better, hint.Key)
				}
			}
		}
		r.Moves[i], p, left = m, m.Position, m.MinKeys
	}
	r.Rest = t.Solve(p)
	return r
}

// The questions whose answers are moves. Their only form is JSON: package render draws them as text.
var (
	hints = &question{"moves", needsValue, func(dst []byte, _ form, s *subject) []byte {
		dst = append(dst, '[')
		for m := range Hints(s.table, s.position, s.minKeys) {
			dst = m.appendElement(dst)
		}
		return closeArray(dst)
	}}
	// One line gives three members.
	explanation = &question{"min_keys", needsPosition, func(dst []byte, f form, s *subject) []byte {
		line := s.table.Solve(s.position)
		dst = f.number(dst, len(line))
		dst = f.keys(append(dst, `,"keys":`...), line)
		dst = append(dst, `,"moves":[`...)
		for m := range Steps(s.position, line) {
			dst = m.appendElement(dst)
		}
		return closeArray(dst)
	}}
)

func replay(keys []game.Key) *question {
	return &question{"replay", needsPosition, func(dst []byte, f form, s *subject) []byte {
		r := ReplayOf(s.table, s.position, keys)
		dst = append(dst, `{"moves":[`...)
		for _, m := range r.Moves {
			dst = m.appendElement(dst)
		}
		dst = f.number(append(closeArray(dst), `,"lost":`...), r.Lost)
		dst = strconv.AppendBool(append(dst, `,"cleared":`...), r.Cleared)
		return append(f.keys(append(dst, `,"rest":`...), r.Rest), '}')
	}}
}

// appendElement appends the move's object, and a comma.
func (m *Move) appendElement(dst []byte) []byte {
	dst = append(append(dst, `{"key":"`...), m.Key.String()...)
	dst = AppendNumber(append(dst, `","min_keys":`...), m.MinKeys)
	dst = AppendNumber(append(dst, `,"lost":`...), m.Lost)
	dst = strconv.AppendBool(append(dst, `,"best":`...), m.Lost == 0)
	dst = m.Position.AppendJSON(append(dst, `,"position":`...))
	if len(m.Better) > 0 {
		dst = asJSON{}.keys(append(dst, `,"better":`...), m.Better)
	}
	return append(dst, "},"...)
}

// closeArray puts a bracket in the place of the last element's comma, if there is an element.
func closeArray(dst []byte) []byte {
	if dst[len(dst)-1] == ',' {
		dst = dst[:len(dst)-1]
	}
	return append(dst, ']')
}
