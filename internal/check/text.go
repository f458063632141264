package check

import (
	"fmt"
	"strings"

	"example.com/cardmatch/internal/check/suite"
	"example.com/cardmatch/internal/phrase"
	"example.com/cardmatch/internal/render"
)

// Draw writes the report for a person.
func (report *Report) Draw(page render.Page) {
	switch report.Verdict {
	case Error:
		return // the message belongs on standard error
	case Interrupted:
		fmt.Fprint(page, "Interrupted, with no difference found so far.\n")
	case Pass:
		fmt.Fprint(page, "No difference found.\n")
	}
	for i, failure := range report.Failures {
		if i > 0 {
			fmt.Fprint(page, "\nThere is a second failure.\n")
		}
		failure.draw(page)
	}
	if len(report.Covered) > 0 {
		report.drawCoverage(page)
	}
	switch {
	case report.Verdict == Pass:
		fmt.Fprint(page, "\nThis is evidence, not proof: a position that was not tried may still fail.\n")
	case report.ownCases && report.Counterexample != nil:
		fmt.Fprint(page, "\nOnly the given cases were run. Without --cases, check shrinks a failure and looks for its cause.\n")
	}
	for _, note := range report.Notes {
		fmt.Fprintf(page, "\n%s\n", note)
	}
}

func (report *Report) drawCoverage(page render.Page) {
	seed := fmt.Sprint(" with seed ", report.Seed)
	if report.ownCases {
		seed = ""
	}
	fmt.Fprintf(page, "\nRight answers, in %.1f s%s:\n%42s  %11s  %9s\n", report.Seconds, seed, "", "typical CPU", "worst CPU")
	for _, c := range report.Covered {
		kind := "a sample"
		switch {
		case c.Exhaustive:
			kind = "every board and cursor"
		case report.ownCases:
			kind = "as given"
		}
		fmt.Fprintf(page, "  %-7s %8s  %-22s  %11s  %9s\n", phrase.Count(c.Pairs, "pair"), phrase.Number(c.Passed), kind, duration(c.TypicalCPU), duration(c.WorstCPU))
	}
	if len(report.Failures) == 0 {
		fmt.Fprintf(page, "\nCostliest case: %s of CPU time, on %v\n", duration(report.Costliest.Seconds), report.Costliest.Position)
		fmt.Fprintf(page, "The limit is %s a case. The judge is reported to allow 10 s, on a machine of its own.\n", duration(report.LimitSeconds))
	}
}

func duration(seconds float64) string {
	if seconds < 1e-3 {
		return "< 1 ms"
	}
	return render.Nanoseconds(1e9 * seconds)
}

func (f *Failure) draw(page render.Page) {
	c := f.Counterexample
	title := map[Verdict]string{Wrong: "Wrong answer", Crash: "Crash", Timeout: "Timeout"}[f.Verdict]
	if c == nil {
		fmt.Fprintf(page, "%s: %s\n\nNo board is to blame. Look at the code that runs before solution is called.\n", title, f.Error)
		return
	}
	fmt.Fprintf(page, "%s on a board of %s, with the cursor at [ ]:\n\n", title, phrase.Count(c.Pairs, "pair"))
	page.Board(c.Position)
	fmt.Fprintln(page)
	field := func(name string, value any) {
		fmt.Fprintf(page, "  %-9s %s\n", name, strings.ReplaceAll(fmt.Sprint(value), "\n", "\n"+strings.Repeat(" ", 12)))
	}
	field("case", c.Call)
	field("expected", c.Expected)
	field("got", string(c.Got)+c.Error) // one or the other

	switch {
	case f.Verdict != Timeout:
		field("keys", render.Keys(c.Keys))
	case c.Pairs <= smallPairs:
		fmt.Fprint(page, "\nOn so small a board, look for a loop that never ends: a Ctrl+arrow that does not stop at\n"+
			"the edge, a search that does not mark what it has visited, or one for a card that is not there.\n")
	default:
		fmt.Fprint(page, "\nTo go faster, remember the result for each set of pairs left and cursor cell, or drop a play\n"+
			"once it is as long as the best so far. Change the board and put it back, and do not copy it.\n")
	}
	if c.NeedsGaps {
		fmt.Fprint(page, "\nThis failure needs gaps in the numbering: numbered from 1, the same board passes.\n"+
			"The problem allows gaps, since any of the pictures 1 to 6 may be missing.\n")
	}
	if c.Pairs > suite.PublishedPairs {
		fmt.Fprintf(page, "\nThis board is beyond the published problem, which has at most %d pairs.\n", suite.PublishedPairs)
	}
	if f.LikelyCause != nil {
		fmt.Fprintf(page, "\nLikely cause: %s.\n", f.LikelyCause.Description)
	}
	if f.Lead != nil {
		fmt.Fprintf(page, "\nNo known mistake fits, but here is a lead.\n%s\n", strings.ReplaceAll(f.Lead.Description, ". ", ".\n"))
	}
	fmt.Fprintf(page, "\nTo see a best play step by step:\n  %s\n", c.Explain)
}
