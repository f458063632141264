// Cardmatch solves "Matching card pairs" once, and answers any question about it.
// Run "cardmatch help" for its commands.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/phrase"
)

// Exit statuses.
const (
	exitWrong       = 1 // the thing examined is wrong
	exitError       = 2 // bad usage, bad input or an I/O error
	exitInterrupted = 130
)

// errWrong ends a command with exitWrong, once it has printed its verdict.
var errWrong = errors.New("the thing examined is wrong")

const example = "[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]],1,0"

func main() { os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }

func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := newRootCommand()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	switch err := root.Execute(); {
	case err == nil:
		return 0
	case errors.Is(err, errWrong):
		return exitWrong
	case errors.Is(err, context.Canceled):
		note(root, "interrupted")
		return exitInterrupted
	default:
		note(root, "%v", err)
		return exitError
	}
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "cardmatch",
		Short: `The fewest keys that clear any 4x4 board of "Matching card pairs"`,
		Long: `Cardmatch gives the fewest keys that clear a 4x4 board of card pairs
(Programmers problem 72415), from a table of the whole solved game.

A position is the board, then the cursor's row and column, counted from 0.
The table is at --table FILE, else at $CARDMATCH_TABLE, else in your cache
directory, where it is built when it is first needed.

Exit status: 0 done; 1 a table or solution is wrong; 2 any other error.`,
		Example: `  cardmatch query ` + phrase.Quote(example) + `
  cardmatch explain 1 0 0 3  2 0 0 0  0 0 0 2  3 0 1 0  1 0
  cardmatch check solution.py`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %q", err, cmd.CommandPath()+" --help")
	})
	root.AddCommand(
		newQueryCommand(),
		newExplainCommand(),
		newHintCommand(),
		newGradeCommand(),
		newCheckCommand(),
		newTestsCommand(),
		newStatsCommand(),
		newSampleCommand(),
		newServeCommand(),
		newGenCommand(),
		newInfoCommand(),
		newVerifyCommand(),
		newBenchCommand(),
		newPipeCommand(),
	)
	return root
}

// interruptible returns a context that Ctrl+C, Ctrl+\ or a request to terminate cancels, for
// work that has something to clear up. Elsewhere those signals end the program at once.
func interruptible(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	signals := []os.Signal{os.Interrupt, syscall.SIGQUIT, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // asking for it would undo nohup
		signals = append(signals, syscall.SIGHUP)
	}
	return signal.NotifyContext(cmd.Context(), signals...)
}
