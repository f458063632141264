package main

import (
	"errors"
	"time"

	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/app/check"
)

func newCheckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check {FILE | -- COMMAND...}",
		Short: "Judge your own solution, and show the smallest board that it fails on",
		Long: `Judge your own solution, and show the smallest board that it fails on.

FILE is a .py, .js, .java, .cpp or .go file with solution(board, r, c), as you
would submit it. COMMAND is a program in any language that reads a line of 18
numbers (16 cells, row, column) and prints the answer, line after line.

The solution runs with your rights: this is no sandbox.
Exit status: 0 no difference found; 1 a wrong answer, a crash or a timeout;
2 the solution could not be run.`,
		Example: "  cardmatch check solution.py\n  cardmatch check --time 1m --max-pairs 8 Solution.java\n  cardmatch check -- ruby solution.rb",
	}
	var opts check.Options
	out := outputFlag(cmd)
	cmd.Flags().DurationVar(&opts.Time, "time", 20*time.Second, "about how long to search")
	cmd.Flags().DurationVar(&opts.Limit, "limit", 10*time.Second, "CPU time for one case")
	cmd.Flags().IntVar(&opts.MaxPairs, "max-pairs", 6, "the most pairs to try, from 1 to 8")
	cmd.Flags().Uint64Var(&opts.Seed, "seed", 1, "another seed gives other samples")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch dash := cmd.ArgsLenAtDash(); {
		case dash == 0 && len(args) > 0:
			opts.Command = args
		case dash < 0 && len(args) == 1:
			opts.File = args[0]
		default:
			return errors.New(`check takes one source file, or "--" and then a command; see "cardmatch check --help"`)
		}
		ctx, stop := interruptible(cmd)
		defer stop()
		set, erase := progress(cmd, "checking")
		opts.Progress = set
		report, err := check.Run(ctx, opts)
		erase()
		if err != nil {
			return err
		}
		if err := out.print(report, report.Draw); err != nil || report.Verdict == check.Pass {
			return err
		}
		return errWrong
	}
	return cmd
}
