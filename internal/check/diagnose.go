package check

import (
	"regexp"
	"slices"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/check/mistake"
	"example.com/cardmatch/internal/check/runner"
	"example.com/cardmatch/internal/check/suite"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/solver"
)

// leastEvidence is how many wrong answers a model must predict. One that leaves ties open
// may allow the right answer, and so predict it without explaining anything.
const leastEvidence = 4

// diagnose returns the likely cause of a failure that has been shrunk, or nil.
func diagnose(failure trial, try tryFunc) (*mistake.Mistake, error) {
	if failure.timedOut() { // every probe could take the whole limit
		if hasGaps(failure.position) {
			return &mistake.NoGaps, nil // shrinking has seen the same board pass without them
		}
		return nil, nil
	}
	if hasGaps(failure.position) {
		if blamed, err := blameGaps(try); err != nil {
			return nil, err
		} else if blamed != nil {
			return &mistake.NoGaps, nil
		}
	}
	return soleFit(mistake.All(), failure, try)
}

// printsInstead names the mistake of a solution that returns nothing or 0, if the last
// number that it prints is right. Each probe takes a process, so it tries only a few.
func printsInstead(failure trial, overhear func(game.Position) (string, error)) (*mistake.Mistake, error) {
	if !failure.Answer.Is(0) && !slices.Contains([]runner.Answer{"None", "undefined", "null"}, failure.Answer) {
		return nil, nil
	}
	for _, p := range []game.Position{failure.position, suite.Hardest(2)[0], suite.Hardest(3)[0]} {
		printed, err := overhear(p)
		last := regexp.MustCompile(`(-?\d+(\.\d+)?)\D*$`).FindStringSubmatch(printed)
		if err != nil || last == nil || !runner.Answer(last[1]).Is(solver.MinKeys(p)) {
			return nil, err
		}
	}
	return &mistake.Prints, nil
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
		if t.failed() {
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
	positions := slices.DeleteFunc(testsOf(1, smallPairs), hasGaps)
	for s := range board.Symmetry(board.Symmetries) {
		if p := suite.LayoutOf(failure).Gapless().Image(s).Position(); !slices.Contains(positions, p) {
			positions = append(positions, p)
		}
	}
	return positions
}

// predicting returns the suspects with only those of their models that predict t.
func predicting(suspects []mistake.Mistake, t trial) []mistake.Mistake {
	keys := t.keys()
	var left []mistake.Mistake
	for _, m := range suspects {
		m.Models = slices.DeleteFunc(slices.Clone(m.Models), func(model mistake.Model) bool { return !model(t.position).Allows(keys) })
		if len(m.Models) > 0 && !t.timedOut() {
			left = append(left, m)
		}
	}
	return left
}

// twins are the trials of one board with gaps in its numbering, and without.
type twins struct{ with, without trial }

// blameGaps tells whether gaps are what fails a solution, whatever else is wrong with it.
// If so it returns the twins that show it best, and otherwise nil.
func blameGaps(try tryFunc) (*twins, error) {
	anything := func(trial) bool { return true }
	var clearest *twins
	tried, spoilt := 0, 0
	for _, p := range slices.DeleteFunc(testsOf(1, 2), func(p game.Position) bool { return !hasGaps(p) }) {
		without, err := try(suite.LayoutOf(p).Gapless().Position(), anything)
		if err != nil || without.timedOut() {
			return nil, err
		}
		with, err := try(p, anything)
		if err != nil {
			return nil, err
		}
		tried++
		if with.failed() && (with.Ending != without.Ending || with.Answer != without.Answer) {
			if spoilt++; clearest == nil || clearest.without.failed() {
				clearest = &twins{with, without}
			}
		}
		if with.timedOut() {
			break // so might all the rest
		}
	}
	if 4*spoilt < 3*tried { // some may be right by luck
		return nil, nil
	}
	return clearest, nil
}
