package main

import (
	"slices"
	"testing"

	"example.com/cardmatch/internal/check/suite"
)

func TestEveryModelFailsASmallTestWithoutGaps(t *testing.T) {
	for _, trap := range traps() {
		if !slices.ContainsFunc(suite.Tests(), func(test suite.Test) bool {
			p := test.Position
			return p.Pairs() <= trapPairs && !suite.LayoutOf(p).HasGaps() && !trap.model(p).Allows(test.MinKeys)
		}) {
			t.Errorf("no test has %v (model %v); run go generate", trap.need, trap.args[1])
		}
	}
}

func TestEveryReasonIsTrue(t *testing.T) {
	traps := traps()
	for _, test := range suite.Tests() {
		p := test.Position
		has := func(needs []need) bool {
			return slices.ContainsFunc(needs, func(n need) bool { return n.String() == test.Why })
		}
		if gaps := test.Why == gapsReason && suite.LayoutOf(p).HasGaps(); !gaps && !has(needsOf(p)) && !has(sprung(traps, p)) {
			t.Errorf("%v: it is not true that %s", p, test.Why)
		}
	}
}

func TestThePublishedFailuresAreAmongTheTests(t *testing.T) {
	published, err := publishedFailures("../../internal/check/mistake/testdata/published.tsv")
	if err != nil || len(published) == 0 {
		t.Fatal(published, err)
	}
	for _, want := range published {
		if !slices.ContainsFunc(suite.Tests(), func(test suite.Test) bool { return test.Position == want.Position }) {
			t.Errorf("%v is missing; run go generate", want.Position)
		}
	}
}
