package main

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/engine/board"
	"example.com/cardmatch/internal/notation"
)

const positionHelp = `POSITION is the board and then the cursor's row and column, counted from 0:
'` + example + `', or those 18 numbers alone,
or JSON, or a call pasted from Python, Java, C++, JavaScript or Go.`

// A positionArgument is the one position that a command is about.
type positionArgument struct {
	cmd    *cobra.Command
	faceUp string
}

// positionFlag gives cmd its --face-up flag.
func positionFlag(cmd *cobra.Command) *positionArgument {
	a := &positionArgument{cmd: cmd}
	cmd.Flags().StringVar(&a.faceUp, "face-up", "", "the card at `ROW,COL` is face up")
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	cmd.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		// A negative number among 18 plain ones looks like a flag.
		if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
			if n, err := strconv.Atoi(unknown.GetSpecifiedShortnames()); err == nil {
				return fmt.Errorf("-%d is negative; cells, rows and columns count from 0", n)
			}
		}
		return cmd.Root().FlagErrorFunc()(cmd, err)
	})
	return a
}

// read returns the position in args, or else on standard input.
func (a *positionArgument) read(args []string) (game.Position, error) {
	text := strings.Join(args, " ")
	if len(args) == 0 {
		if isTerminal(a.cmd.InOrStdin()) {
			return game.Position{}, fmt.Errorf("give a position, as in: %s '%s'", a.cmd.CommandPath(), example)
		}
		// The parser refuses far less than this, and says why.
		input, err := io.ReadAll(io.LimitReader(a.cmd.InOrStdin(), 1<<20))
		if err != nil {
			return game.Position{}, err
		}
		text = string(input)
	}
	p, err := game.Parse(text)
	if err != nil {
		return p, err
	}
	turned, err := notation.WithFaceUp(board.Position(p), "--face-up", a.faceUp)
	return game.Position(turned), err
}
