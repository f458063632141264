package main

import (
	"errors"

	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/ask"
)

func newGradeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "grade",
		Short: "Grade played games against the best play",
		Long: `Grade any number of games, from --file or standard input: JSON or a table,
with a position and a field "keys" in each record, as in

  ` + exampleGame + `

For each game, print how many keys were played, the fewest that clear the board,
how many were lost against the best play, and whether the board was cleared.

The keys are up down left right ctrl+up ctrl+down ctrl+left ctrl+right enter,
or a browser's names for them, as a list or between spaces.

` + annotateHelp,
		Example: `  cardmatch grade --file games.csv --annotate
  cardmatch grade --file games.jsonl --keep-going --json`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return errors.New(`grade reads games from --file or standard input; for one game, use "cardmatch explain --keys"`)
			}
			return nil
		},
	}
	tables, out, in := tableFlag(cmd).orLive(), outputFlag(cmd).orAnnotate(), streamFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		printer, err := out.printer(ask.Grade)
		if err != nil {
			return err
		}
		outcome, err := in.stream(tables, printer, "a game a line, such as "+exampleGame)
		readAll := err == nil || in.keepGoing && outcome.Totals.Games > 0
		if readAll && isTerminal(cmd.ErrOrStderr()) {
			note(cmd, "%v", outcome.Totals)
		}
		return err
	}
	return cmd
}

const exampleGame = `{"position": "` + example + `", "keys": "enter down"}`
