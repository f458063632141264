package main

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/check"
	"example.com/cardmatch/internal/check/runner"
	"example.com/cardmatch/internal/notation"
	"example.com/cardmatch/internal/render"
)

func newCheckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check {FILE... | -- COMMAND...}",
		Short: "Judge your own solution, and show the smallest board that it fails on",
		Long: `Judge your own solution, and show the smallest board that it fails on.

FILE is a ` + runner.Kinds + ` file with solution(board, r, c), as
you would submit it, or a folder of them. COMMAND is a program in any language
that reads a line of 18 numbers (16 cells, row, column) and prints the answer,
line after line.

It runs the positions of "cardmatch tests", however long they take, and then
searches among others for --time. Many files get a row each, with their scores.
The solution runs with your rights: this is no sandbox.
Exit status: 0 no difference found; 1 a wrong answer, a crash or a timeout;
2 the solution could not be run. For many files, it is the highest of theirs.`,
		Example: "  cardmatch check solution.py\n  cardmatch check --time 60 --max-pairs 8 Solution.java\n  cardmatch check --cases mine.txt solution.cpp\n  cardmatch check --time 0 class/\n  cardmatch check -- ruby solution.rb",
	}
	opts := check.Options{Time: 20 * time.Second, Limit: 10 * time.Second}
	out := outputFlag(cmd)
	cmd.Flags().Var((*durationFlag)(&opts.Time), "time", "how long to search after the fixed tests, such as 5, 90s or 2m")
	cmd.Flags().Var((*durationFlag)(&opts.Limit), "limit", "CPU time for one case")
	cmd.Flags().IntVar(&opts.MaxPairs, "max-pairs", 6, "the most pairs to try, from 1 to 8")
	cmd.Flags().Uint64Var(&opts.Seed, "seed", 1, "another seed gives other samples")
	var cases once
	cmd.Flags().Var(&cases, "cases", "run exactly the positions in `FILE` (- is standard input), or in a folder's .in files")
	var format notation.Format
	cmd.Flags().Var(&format, "format", "read --cases as `auto|json|table|text`")

	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		files := []string{""} // a command has none
		switch dash := cmd.ArgsLenAtDash(); {
		case dash == 0 && len(args) > 0:
			opts.Command = args
		case dash < 0 && len(args) > 0:
			if files, err = sourceFiles(cmd, args); err != nil {
				return err
			}
		default:
			return errors.New(`check takes source files, or "--" and then a command; see "cardmatch check --help"`)
		}
		if err := opts.Validate(); err != nil {
			return err
		}
		if cases.given {
			if opts.Cases, err = readCases(cmd, cases.value, format); err != nil {
				return err
			}
		}
		// A script gets the same fields from one file as from many.
		opts.Grade = len(files) > 1 || out.json && opts.Command == nil && opts.Cases == nil
		return checkEach(cmd, out, files, opts)
	}
	return cmd
}

// checkEach prints each file's report, or its row if there are many. Notes and errors are
// held until the end, so that they do not break the table.
func checkEach(cmd *cobra.Command, out *output, files []string, opts check.Options) error {
	ctx, stop := interruptible(cmd)
	defer stop()
	draw := (*check.Report).Draw
	var notes []string
	if len(files) > 1 && !out.json {
		class := check.NewClass(cmd.OutOrStdout(), files)
		draw = func(report *check.Report, page render.Page) {
			class.Row(page, report)
			notes = append(notes, class.Notes(report)...)
		}
	}
	defer func() {
		for _, text := range notes {
			note(cmd, "%s", text)
		}
	}()
	var result error
	var troubles []string
	for _, opts.File = range files {
		report := checkWithProgress(ctx, cmd, opts)
		if err := out.print(report, func(page render.Page) { draw(report, page) }); err != nil {
			return err
		}
		switch {
		case report.Interrupted:
			return context.Canceled
		case report.Verdict == check.Error && !slices.Contains(troubles, report.Error):
			troubles = append(troubles, report.Error) // a missing toolchain is told once
		case report.Verdict != check.Pass:
			result = errWrong
		}
	}
	if troubles != nil {
		return errors.New(strings.Join(troubles, "\n\n"))
	}
	return result
}

func checkWithProgress(ctx context.Context, cmd *cobra.Command, opts check.Options) *check.Report {
	shown, set, erase := "", func(float64) {}, func() {}
	opts.Progress = func(task string, done float64) {
		if task != shown {
			erase()
			shown = task
			set, erase = progress(cmd, task)
		}
		set(done)
	}
	defer func() { erase() }()
	return check.Run(ctx, opts)
}

// A durationFlag is a length of time, in seconds unless it has a unit.
type durationFlag time.Duration

func (d *durationFlag) String() string { return time.Duration(*d).String() }
func (d *durationFlag) Type() string   { return "duration" }

func (d *durationFlag) Set(text string) error {
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		text += "s"
	}
	length, err := time.ParseDuration(text)
	if err != nil {
		return errors.New("give a number of seconds, or a time such as 500ms or 2m")
	}
	*d = durationFlag(length)
	return nil
}
