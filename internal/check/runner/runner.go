// Package runner puts positions to somebody else's solution, and keeps it within bounds.
//
// A solution is a source [File], which is built into a driver in its own language
// (language.go, build.go) and run by it (driver.go), or else a [Command] that reads cases
// and prints answers by itself. Either way, a session is the conversation with one process,
// and a meter holds each case to its limits.
package runner

import (
	"context"
	"fmt"
	"strings"
	"time"

	"example.com/cardmatch/game"
)

// A Program is a solution that is ready to run.
type Program interface {
	// NewWorker returns a worker that allows each case limit of CPU time. It must be closed.
	NewWorker(limit time.Duration) Worker
	// Batches reports whether cases are best put many at a time.
	Batches() bool
	// Isolate keeps each case from now on from any state that an earlier one has left.
	Isolate()
	// Overhear runs one case on a new process, and returns the end of what the solution
	// printed beside its answer.
	Overhear(ctx context.Context, position game.Position, limit time.Duration) (string, error)
	// Call returns what to paste to run one case by hand.
	Call(position game.Position) string
	// Notes says how the solution had to be built or run, if that was unusual.
	Notes() []string
	// Close ends whatever the program left running, and removes its files. Its workers must
	// be closed first.
	Close() error
}

// A Worker puts cases to a program, one after another. Several can run side by side.
type Worker interface {
	// Ask runs one case, or several at once if the program Batches. The outcomes stop at
	// the first that is no answer, and share the time equally. An error is no verdict on
	// the solution: it could not be run, or ctx was cancelled.
	Ask(ctx context.Context, positions []game.Position) ([]Outcome, error)
	// Close ends the worker's process. A later case starts a new one.
	Close()
}

// CaseLine returns a position as a program reads it: 16 cells, the row and the column.
func CaseLine(position game.Position) string {
	row, col := position.Cursor()
	return strings.NewReplacer("[", "", "]", "").Replace(fmt.Sprint(position.Grid(), row, col))
}
