package check

import (
	"math"
	"time"

	"example.com/cardmatch/internal/app/check/suite"
	"example.com/cardmatch/internal/engine/index"
)

// A tally adds up the right answers of one size.
type tally struct {
	cases              int
	wall, cpu          time.Duration
	slowest, costliest trial // by the clock, and by CPU time
}

func (s *search) count(t trial) {
	if t.WarmUp && t.position.Pairs() == 1 && len(s.Cases) == 0 {
		t.CPU = 0 // start-up alone must not make so small a board the costliest
	}
	sum := &s.tallies[t.position.Pairs()]
	sum.cases, sum.wall, sum.cpu = sum.cases+1, sum.wall+t.Time, sum.cpu+t.CPU
	if t.Time >= sum.slowest.Time {
		sum.slowest = t
	}
	if t.CPU >= sum.costliest.CPU {
		sum.costliest = t
	}
	if t.position.Pairs() == 1 {
		s.onePair[suite.LayoutOf(t.position).Gapless().Position()] = true
	}

	done := time.Since(s.start).Seconds() / max(s.Time.Seconds(), 1)
	if len(s.Cases) > 0 {
		done = 1 - float64(len(s.stages[0].queue))/float64(len(s.Cases))
	}
	s.Progress(min(done, 0.99)) // a search can run over its time
}

// cover puts the tallies in the report. The evidence for a size is thin until all its
// fixed tests have passed.
func (s *search) cover(report *Report) {
	var lacking time.Duration // what the rest of those tests would take
	for pairs, sum := range s.tallies {
		if sum.cases == 0 {
			continue
		}
		n := time.Duration(sum.cases)
		c := Coverage{Pairs: pairs, Passed: sum.cases, TypicalCPU: seconds(sum.cpu / n), WorstCPU: seconds(sum.costliest.CPU)}
		if pairs == 1 && len(s.Cases) == 0 {
			c.Passed = len(s.onePair) // some come twice, as they are among the fixed tests
		}
		c.Exhaustive = pairs == 1 && len(s.onePair) == index.Positions(1)
		if report.Verdict == Pass && len(s.Cases) == 0 && sum.cases < len(testsOf(pairs)) {
			c.Thin, report.Thin = true, true
			lacking += time.Duration(len(testsOf(pairs))-sum.cases) * sum.wall / n
		}
		report.Covered = append(report.Covered, c)
		report.Slowest = longer(report.Slowest, sum.slowest, sum.slowest.Time)
		report.Costliest = longer(report.Costliest, sum.costliest, sum.costliest.CPU)
	}
	if report.Thin {
		// The pace is known from only a few cases, so allow half as much again.
		needed := 1.5 * (report.Seconds + lacking.Seconds()/float64(len(s.workers)))
		report.SuggestedSeconds = 5 * int(math.Ceil(needed/5))
	}
}

func longer(sofar *TimedCase, t trial, took time.Duration) *TimedCase {
	if sofar != nil && sofar.Seconds > seconds(took) {
		return sofar
	}
	return &TimedCase{caseOf(t.position), seconds(took)}
}
