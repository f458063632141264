package check

import (
	"slices"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/app/check/mistake"
	"example.com/cardmatch/internal/app/check/runner"
	"example.com/cardmatch/internal/app/check/suite"
	"example.com/cardmatch/internal/engine/board"
)

// leastEvidence is how many wrong answers a model must predict. One that leaves ties open
// may allow the right answer, and so predict it without explaining anything.
const leastEvidence = 4

// diagnose returns the likely cause of a failure, or nil.
func diagnose(failure trial, try tryFunc) (*mistake.Mistake, error) {
	if failure.Ending == runner.TimedOut {
		return nil, nil // every probe could take the whole limit
	}
	if hasGaps(failure.position) {
		gaps, err := tryGaps(try)
		if err != nil {
			return nil, err
		}
		if gaps.nearlyAllFail() {
			return mistake.NoGaps(), nil
		}
	}
	return soleFit(mistake.All(), failure, try)
}

// soleFit returns the one suspect with a model that predicts the solution's answers, on
// the failure and on all the probes. If none does, or several do, it returns nil.
func soleFit(suspects []mistake.Mistake, failure trial, try tryFunc) (*mistake.Mistake, error) {
	suspects = predicting(suspects, failure)
	evidence := 0
	for _, p := range probes(failure.position) {
		if len(suspects) == 0 {
			break
		}
		t, err := try(p, func(t trial) bool { return len(predicting(suspects, t)) > 0 })
		if err != nil {
			return nil, err
		}
		suspects = predicting(suspects, t)
		if !t.passed() {
			evidence++
		}
	}
	if len(suspects) != 1 || evidence < leastEvidence {
		return nil, nil
	}
	return &suspects[0], nil
}

// probes returns the small tests, on which every model fails, and the images of a failure.
// None has gaps, so that a solution's trouble with them is not mixed up with another.
func probes(failure game.Position) []game.Position {
	var positions []game.Position
	for _, test := range suite.Tests() {
		if test.Position.Pairs() <= smallPairs && !hasGaps(test.Position) {
			positions = append(positions, test.Position)
		}
	}
	for s := range board.Symmetry(board.Symmetries) {
		if p := suite.LayoutOf(failure).Gapless().Image(s).Position(); !slices.Contains(positions, p) {
			positions = append(positions, p)
		}
	}
	return positions
}

// predicting returns the suspects with only those of their models that predict t.
func predicting(suspects []mistake.Mistake, t trial) []mistake.Mistake {
	// No play takes a hundred keys: such a number, like -1, is a search's starting value.
	keys, ok := t.Answer.Int()
	if !ok || keys <= 0 || keys >= 100 {
		keys = mistake.NoAnswer
	}
	var left []mistake.Mistake
	for _, m := range suspects {
		m.Models = slices.DeleteFunc(slices.Clone(m.Models), func(model mistake.Model) bool { return !model(t.position).Allows(keys) })
		if len(m.Models) > 0 && t.Ending != runner.TimedOut {
			left = append(left, m)
		}
	}
	return left
}

// twins are the trials of one board with gaps in its numbering, and without.
type twins struct{ with, without trial }

// gapTrials tell whether gaps are what fails a solution, whatever else is wrong with it.
type gapTrials struct {
	tried   int
	failing []twins // those in which the gaps changed the result, to a wrong one
}

func tryGaps(try tryFunc) (gaps gapTrials, err error) {
	anything := func(trial) bool { return true }
	for _, p := range slices.Concat(testsOf(1), testsOf(2)) {
		if !hasGaps(p) {
			continue
		}
		var t twins
		if t.without, err = try(suite.LayoutOf(p).Gapless().Position(), anything); err != nil || t.without.Ending == runner.TimedOut {
			return gaps, err
		}
		if t.with, err = try(p, anything); err != nil {
			return gaps, err
		}
		gaps.tried++
		if !t.with.passed() && (t.with.Ending != t.without.Ending || t.with.Answer != t.without.Answer) {
			gaps.failing = append(gaps.failing, t)
		}
		if t.with.Ending == runner.TimedOut {
			break // so might all the rest
		}
	}
	return gaps, nil
}

// nearlyAllFail allows for a right answer by luck.
func (g gapTrials) nearlyAllFail() bool { return g.tried > 0 && 4*len(g.failing) >= 3*g.tried }

// clearest prefers a board that passes without its gaps.
func (g gapTrials) clearest() twins {
	return g.failing[max(0, slices.IndexFunc(g.failing, func(t twins) bool { return t.without.passed() }))]
}
