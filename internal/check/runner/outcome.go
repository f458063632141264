package runner

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"
	"time"
)

// An Ending is how a case ended.
type Ending uint8

// A case ends with an answer, right or wrong, or in one of two ways without one.
const (
	Answered Ending = iota
	Crashed
	TimedOut
)

// An Outcome is what came of one case.
type Outcome struct {
	Ending Ending
	Answer Answer
	Detail string        // why there is no answer
	Time   time.Duration // by the wall clock
	CPU    time.Duration // of all its threads and processes
	WarmUp bool          // whether CPU includes the start-up of a process that later cases are spared
	Reused bool          // whether earlier cases may have left state behind
}

// An Answer is what a solution returned, as its language writes it: 14, "14" or None.
// It is empty if the solution returned nothing at all.
type Answer string

// Int returns the answer as a whole number. Like a comparison in Python or JavaScript, it
// takes 14.0 for 14, and "14" in quotes for no number.
func (a Answer) Int() (int, bool) {
	n, err := strconv.ParseFloat(string(a), 64)
	if err != nil || n != math.Trunc(n) || math.Abs(n) > min(1<<53, math.MaxInt) {
		return 0, false
	}
	return int(n), true
}

// Is reports whether the answer is this number.
func (a Answer) Is(keys int) bool {
	n, ok := a.Int()
	return ok && n == keys
}

// MarshalJSON returns a whole number as a number, any other answer as a string, and no
// answer as null.
func (a Answer) MarshalJSON() ([]byte, error) {
	if n, ok := a.Int(); ok {
		return json.Marshal(n)
	}
	if a == "" {
		return []byte("null"), nil
	}
	return json.Marshal(string(a))
}

func newAnswer(text string) Answer {
	const most = 200
	text = strings.TrimSpace(printable(strings.TrimPrefix(text, "\ufeff")))
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most], "") + "..."
	}
	return Answer(text)
}
