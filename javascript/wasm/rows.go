//go:build wasip1

package main

import "example.com/cardmatch/internal/ask"

// questions are numbered alike in ../program.js.
var questions = [...]string{"min_keys", "after", "keys", "canonical", "press", "losses"}

// These are kept between calls, so that asking makes no garbage.
var (
	rowBuffer []byte
	single    ask.Single
)

// One takes a packed state, and then any keys that were played from it.
//
//go:wasmexport one
func One(size, question int32) {
	rowBuffer = read(rowBuffer, size)
	row, err := single.Answer(table, questions[question], rowBuffer[:ask.StateSize], rowBuffer[ask.StateSize:])
	if err != nil {
		finish(err)
		return
	}
	_, _ = host{}.Write(row)
}

// Many takes packed positions, and gives their fewest keys.
//
//go:wasmexport many
func Many(size int32) {
	rowBuffer = read(rowBuffer, size)
	finish(ask.Packed{Positions: rowBuffer, Size: ask.PositionSize}.Answer(host{}, table, "min_keys"))
}
