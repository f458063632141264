package check

import (
	"fmt"
	"strings"

	"example.com/cardmatch/internal/app/render"
	"example.com/cardmatch/internal/english"
)

// Draw writes the report for a person.
func (report *Report) Draw(page render.Page) {
	if report.Verdict == Pass {
		fmt.Fprint(page, "No difference found.\n")
	} else {
		report.drawFailure(page)
	}
	fmt.Fprintf(page, "\nRight answers, in %.1f s with seed %d:\n", report.Seconds, report.Seed)
	for _, c := range report.Covered {
		kind := "a sample"
		if c.Exhaustive {
			kind = "every board and cursor"
		} else if c.Pairs == 1 {
			kind = "up to the failure"
		}
		fmt.Fprintf(page, "  %-7s %9s  %s\n", english.Count(c.Pairs, "pair"), english.Number(c.Passed), kind)
	}
	if report.Verdict == Pass {
		fmt.Fprintf(page, "\nSlowest case: %.1f ms, on %v\n", 1000*report.Slowest.Seconds, report.Slowest.Position)
		fmt.Fprint(page, "This is evidence, not proof: a position that was not tried may still fail.\n")
	}
	for _, note := range report.Notes {
		fmt.Fprintf(page, "\n%s\n", note)
	}
}

func (report *Report) drawFailure(page render.Page) {
	c := report.Counterexample
	title := map[Verdict]string{Wrong: "Wrong answer", Crash: "Crash", Timeout: "Timeout"}[report.Verdict]
	fmt.Fprintf(page, "%s on a board of %s, with the cursor at [ ]:\n\n", title, english.Count(c.Pairs, "pair"))
	page.Board(c.Position)
	fmt.Fprintln(page)
	field := func(name string, value any) {
		fmt.Fprintf(page, "  %-9s %s\n", name, strings.ReplaceAll(fmt.Sprint(value), "\n", "\n"+strings.Repeat(" ", 12)))
	}
	field("case", c.Call)
	field("expected", c.Expected)
	field("got", string(c.Got)+c.Error) // one or the other
	field("keys", render.Keys(c.Keys))

	if c.NeedsGaps {
		fmt.Fprint(page, "\nThis failure needs gaps in the numbering: numbered from 1, the same board passes.\n"+
			"The problem allows gaps, since any of the pictures 1 to 6 may be missing.\n")
	}
	if c.Pairs > publishedPairs {
		fmt.Fprintf(page, "\nThis board is beyond the published problem, which has at most %d pairs.\n", publishedPairs)
	}
	if report.LikelyCause != nil {
		fmt.Fprintf(page, "\nLikely cause: %s.\n", report.LikelyCause.Description)
	}
}
