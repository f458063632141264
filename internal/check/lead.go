package check

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/mistake"
	"example.com/cardmatch/internal/check/runner"
	"example.com/cardmatch/internal/check/suite"
	"example.com/cardmatch/internal/phrase"
	"example.com/cardmatch/solver"
)

// A Lead says what was seen of a solution's wrong answers, whatever mistake is behind them.
type Lead struct {
	Description string `json:"description"` // all that follows, in sentences
	Tried       int    `json:"tried"`       // the cases that the next three count among
	TooHigh     int    `json:"too_high"`
	TooLow      int    `json:"too_low"`
	Unusable    int    `json:"unusable"` // a crash, or a value that no play can take
	FewestPairs int    `json:"fewest_pairs"`
	Missed      *Need  `json:"missed,omitempty"`
}

// A Need is what all the best plays of a case have in common.
type Need struct {
	Case
	Why string `json:"why"`
}

// A fault is the way in which an answer is wrong.
type fault uint8

const (
	noFault fault = iota
	tooHigh
	tooLow
	unusable
)

func (t trial) fault() fault {
	switch {
	case t.passed():
		return noFault
	case t.keys() == mistake.NoAnswer:
		return unusable
	case t.keys() > solver.MinKeys(t.position):
		return tooHigh
	}
	return tooLow
}

// findLead runs tests to see how a solution goes wrong, given its smallest failure and how
// many boards of one pair it has passed.
func findLead(failure trial, tests []game.Position, onePair Coverage, try tryFunc) (*Lead, error) {
	trials, err := survey(failure, tests, try)
	if err != nil {
		return nil, err
	}
	count := map[fault]int{}
	lead := &Lead{Tried: len(trials), FewestPairs: failure.position.Pairs()}
	for _, t := range trials {
		if count[t.fault()]++; t.failed() {
			lead.FewestPairs = min(lead.FewestPairs, t.position.Pairs())
		}
	}
	lead.TooHigh, lead.TooLow, lead.Unusable = count[tooHigh], count[tooLow], count[unusable]
	if count[noFault] > 0 { // else it fails a board whatever that needs
		lead.Missed = missedNeed(trials)
	}

	// The first two kinds of solution have not come as far as a play, so no way is to blame.
	switch answer, always := soleAnswer(trials); {
	case always:
		lead.Description = fmt.Sprintf("It answered %s on all %d boards that were tried, so see whether its search runs, and whether the result is returned.", answer, lead.Tried)
	case lead.Unusable == lead.Tried && lead.Tried > 1 && !hasGaps(failure.position):
		lead.Description = fmt.Sprintf("It gave no usable answer on any of the %d boards that were tried, so look at the code that runs for every board.", lead.Tried)
	default:
		lead.Description = lead.how() + " " + lead.where(hasGaps(failure.position), onePair) + lead.need(failure.position)
	}
	return lead, nil
}

// survey returns a failure, and then the trials of those tests that are like it in having
// gaps or none, since trouble with gaps is another mistake. It ends at a timeout.
func survey(failure trial, tests []game.Position, try tryFunc) ([]trial, error) {
	trials, deadline := []trial{failure}, time.Now().Add(patience)
	// Each kind of fault is confirmed once. To confirm them all could take a process for each test.
	expected := func(t trial) bool {
		return t.passed() || t.timedOut() || slices.ContainsFunc(trials, func(seen trial) bool { return seen.fault() == t.fault() })
	}
	for _, p := range tests {
		if p == failure.position || hasGaps(p) != hasGaps(failure.position) {
			continue
		}
		t, err := try(p, expected)
		if err != nil || t.timedOut() {
			return trials, err
		}
		if trials = append(trials, t); isPast(deadline) {
			break
		}
	}
	return trials, nil
}

// soleAnswer reports whether the answer is always the same, on boards that need different ones.
func soleAnswer(trials []trial) (runner.Answer, bool) {
	answer, needed := trials[0].Answer, map[int]bool{}
	for _, t := range trials {
		if t.Answer != answer {
			return "", false
		}
		needed[solver.MinKeys(t.position)] = true
	}
	return answer, answer != "" && len(needed) > 2
}

// missedNeed returns the first trial that was too high on a test chosen for its best plays.
func missedNeed(trials []trial) *Need {
	reasons := map[game.Position]string{}
	for _, test := range suite.Tests() {
		reasons[test.Position] = test.Why
	}
	for _, t := range trials {
		if why := reasons[t.position]; t.fault() == tooHigh && strings.HasPrefix(why, suite.EveryBestPlay) {
			return &Need{caseOf(t.position), why}
		}
	}
	return nil
}

// how says in which direction the answers are wrong, and what that means.
func (l *Lead) how() string {
	var seen, meaning string
	switch {
	case l.TooHigh > 0 && l.TooLow > 0:
		seen = fmt.Sprintf("too high on %d and too low on %d", l.TooHigh, l.TooLow)
		meaning = "its moves or its count differ from the rules both ways, as when a key lands on the wrong cell"
	case l.TooHigh > 0:
		seen = fmt.Sprintf("too high on %d and never too low", l.TooHigh)
		meaning = "it misses a shorter play, or counts a key too many"
	case l.TooLow > 0:
		seen = fmt.Sprintf("too low on %d and never too high", l.TooLow)
		meaning = "it makes a move that the rules forbid, or fails to count a key"
	default:
		return fmt.Sprintf("Of %s, it gave no usable answer on %d.", phrase.Count(l.Tried, "board"), l.Unusable)
	}
	sentence := fmt.Sprintf("Of %s, it was %s: %s.", phrase.Count(l.Tried, "board"), seen, meaning)
	if l.Unusable > 0 {
		sentence += fmt.Sprintf(" On %d more, it gave no usable answer.", l.Unusable)
	}
	return sentence
}

// where says with how few pairs the solution fails, and so which part of it to look at.
func (l *Lead) where(gaps bool, onePair Coverage) string {
	pairs := phrase.Count(l.FewestPairs, "pair")
	switch {
	case gaps:
		return fmt.Sprintf("It fails with %s once there are gaps, so look at how it uses the pictures' numbers.", pairs)
	case l.FewestPairs == 1:
		return "It fails with a single pair, so look at one way from card to card, before the order of the pairs."
	}
	passed := "every board of one pair"
	if !onePair.Exhaustive {
		passed = phrase.Count(onePair.Passed, "board") + " of one pair"
	}
	return fmt.Sprintf("It passed %s and first fails with %s, so look at what happens between pairs: "+
		"their order, the board and cursor that each leaves, and other cards in the way.", passed, pairs)
}

// need says what the solution may be unable to do, if anything, given the board that is shown.
func (l *Lead) need(shown game.Position) string {
	switch {
	case l.Missed == nil:
		return ""
	case l.Missed.Position == shown:
		return fmt.Sprintf(" On this board, %s.", l.Missed.Why)
	}
	return fmt.Sprintf(" It is too high on %v; there, %s.", l.Missed.Position, l.Missed.Why)
}

// brief returns the lead in a few words, for a row of a table.
func (l *Lead) brief() string {
	how := "no usable answer"
	switch {
	case l.TooHigh > 0 && l.TooLow > 0:
		how = "too high and too low"
	case l.TooHigh > 0:
		how = "too high"
	case l.TooLow > 0:
		how = "too low"
	}
	return how + ", from " + phrase.Count(l.FewestPairs, "pair")
}
