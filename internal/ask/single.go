package ask

import (
	"fmt"
	"slices"

	"example.com/cardmatch/lookup"
)

// A Single gives the answers of a [Packed] for one state at a time. To set up a batch takes longer
// than a lookup, so it has none, and keeps its buffers. It is for one goroutine.
type Single struct {
	subject subject
	row     []byte
}

// Answer returns the row for a state and the keys that were played from it. The row is good
// until the next call.
func (one *Single) Answer(t *lookup.Table, name string, state, keys []byte) ([]byte, error) {
	q, err := packedQuestion(name)
	if err != nil {
		return nil, err
	}
	if len(state) != StateSize {
		return nil, fmt.Errorf("%d bytes are not a state of %d", len(state), StateSize)
	}
	s := &one.subject
	if s.position, err = unpackPosition(state); err != nil {
		return nil, err
	}
	s.table, s.keys = t, slices.Grow(s.keys[:0], len(keys))[:len(keys)]
	if _, err := unpackKeys(s.keys, keys); err != nil {
		return nil, err
	}
	if q == value { // no other of these reads it
		s.minKeys = t.MinKeys(s.position)
	}
	one.row = q.answer(one.row[:0], asBytes{}, s)
	s.table = nil // which its owner may want collected
	return one.row, nil
}
