package main

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/app/check"
	"example.com/cardmatch/internal/notation"
)

func newCheckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check {FILE | -- COMMAND...}",
		Short: "Judge your own solution, and show the smallest board that it fails on",
		Long: `Judge your own solution, and show the smallest board that it fails on.

FILE is a .py, .js, .java, .cpp or .go file with solution(board, r, c), as you
would submit it. COMMAND is a program in any language that reads a line of 18
numbers (16 cells, row, column) and prints the answer, line after line.

It runs the positions of "cardmatch tests", and then others while there is time.
The solution runs with your rights: this is no sandbox.
Exit status: 0 no difference found; 1 a wrong answer, a crash or a timeout;
2 the solution could not be run.`,
		Example: "  cardmatch check solution.py\n  cardmatch check --time 60 --max-pairs 8 Solution.java\n  cardmatch check --cases mine.txt solution.cpp\n  cardmatch check -- ruby solution.rb",
	}
	opts := check.Options{Time: 20 * time.Second, Limit: 10 * time.Second}
	out := outputFlag(cmd)
	cmd.Flags().Var((*durationFlag)(&opts.Time), "time", "about how long to search, such as 5, 90s or 2m")
	cmd.Flags().Var((*durationFlag)(&opts.Limit), "limit", "CPU time for one case")
	cmd.Flags().IntVar(&opts.MaxPairs, "max-pairs", 6, "the most pairs to try, from 1 to 8")
	cmd.Flags().Uint64Var(&opts.Seed, "seed", 1, "another seed gives other samples")
	cases := cmd.Flags().String("cases", "", "run exactly the positions in `FILE` (- is standard input)")
	var format notation.Format
	cmd.Flags().Var(&format, "format", "read --cases as `auto|json|table|text`")

	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		switch dash := cmd.ArgsLenAtDash(); {
		case dash == 0 && len(args) > 0:
			opts.Command = args
		case dash < 0 && len(args) == 1:
			opts.File = args[0]
		default:
			return errors.New(`check takes one source file, or "--" and then a command; see "cardmatch check --help"`)
		}
		if cmd.Flags().Changed("cases") {
			if opts.Cases, err = readCases(cmd, *cases, format); err != nil {
				return err
			}
		}
		ctx, stop := interruptible(cmd)
		defer stop()
		set, erase := progress(cmd, "checking")
		opts.Progress = set
		report, err := check.Run(ctx, opts)
		erase()
		if report == nil {
			return err
		}
		if err := cmp.Or(out.print(report, report.Draw), err); err != nil || report.Verdict == check.Pass {
			return err
		}
		return errWrong
	}
	return cmd
}

func readCases(cmd *cobra.Command, name string, format notation.Format) ([]game.Position, error) {
	for _, flag := range []string{"time", "max-pairs", "seed"} {
		if cmd.Flags().Changed(flag) {
			note(cmd, "--%s does nothing with --cases, which runs every position in its file", flag)
		}
	}
	name, in, done, err := openInput(cmd, name)
	if err != nil {
		return nil, fmt.Errorf("--cases: %w", err)
	}
	defer done()
	cases, err := check.ReadCases(in, format)
	return cases, locate(name, 1, err)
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
