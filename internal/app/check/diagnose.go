package check

import (
	"slices"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/app/check/mistake"
	"example.com/cardmatch/internal/app/check/runner"
)

const (
	// probesOfEachKind is how many random positions, and how many that it gets wrong, a
	// model must predict for each of two and three pairs.
	probesOfEachKind = 8
	// leastEvidence is how many of them the solution must get wrong. A model that leaves
	// ties open may allow the right answer, and so predict it without explaining anything.
	leastEvidence = 4
)

// diagnose returns the one known mistake that predicts the solution's answers: on the
// failure, and on new positions chosen to catch its model out. If none does, or several
// do, it returns nil.
func diagnose(failure trial, try tryFunc, seed uint64) (*mistake.Mistake, error) {
	if failure.Ending == runner.TimedOut {
		return nil, nil // every probe could take the whole limit
	}
	all := mistake.All()
	var fitting []*mistake.Mistake
	for i, m := range all {
		rivals := slices.Delete(slices.Clone(all), i, i+1)
		for _, model := range m.Models {
			if !predicts(model, failure) {
				continue
			}
			fits, err := explains(model, newSampler(seed, 0).probes(model, rivals), try)
			if err != nil {
				return nil, err
			}
			if fits {
				fitting = append(fitting, &all[i])
				break
			}
		}
	}
	if len(fitting) != 1 {
		return nil, nil
	}
	return fitting[0], nil
}

func predicts(model mistake.Model, t trial) bool {
	// No play takes a hundred keys: such a number, like -1, is a search's starting value.
	keys, ok := t.Answer.Int()
	if !ok || keys < 0 || keys >= 100 || keys == 0 && model(t.position).Allows(mistake.NoAnswer) {
		keys = mistake.NoAnswer
	}
	return t.Ending != runner.TimedOut && model(t.position).Allows(keys)
}

func explains(model mistake.Model, probes []game.Position, try tryFunc) (bool, error) {
	evidence := 0
	for _, p := range probes {
		t, err := try(p, func(t trial) bool { return predicts(model, t) })
		if err != nil || !predicts(model, t) {
			return false, err
		}
		if !t.passed() {
			evidence++
		}
	}
	return evidence >= leastEvidence, nil
}

// probes returns positions on which model is wrong, random ones, and for every model of
// every rival, ones on which the two cannot both be right about the solution.
func (s sampler) probes(model mistake.Model, rivals []mistake.Mistake) []game.Position {
	var tests []func(game.Position) bool
	for range probesOfEachKind {
		tests = append(tests, trips(model), func(game.Position) bool { return true })
	}
	for _, m := range rivals {
		for _, rival := range m.Models {
			tests = append(tests, func(p game.Position) bool { return !model(p).Overlaps(rival(p)) })
		}
	}
	var probes []game.Position
	for pairs := 2; pairs <= 3; pairs++ {
		for _, wanted := range tests {
			if p, ok := s.find(pairs, wanted); ok {
				probes = append(probes, p)
			}
		}
	}
	return probes
}
