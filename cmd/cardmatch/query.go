package main

import (
	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/ask"
)

func newQueryCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "query [POSITION]",
		Short: "Print the fewest keys that clear a board",
		Long: `Print the fewest keys that clear a board, on one line.

` + positionHelp + "\n\n" + streamHelp + `

--line prints those keys instead, by name.
--after prints nine numbers instead: the fewest keys that remain after each of
up down left right ctrl+up ctrl+down ctrl+left ctrl+right enter.
--canonical prints the position instead, in a form that is the same for all its
rotations, mirror images and numberings of the pictures.

` + annotateHelp,
		Example: `  cardmatch query ` + quotedExample + `
  cardmatch query --live --face-up 0,3 1 0 0 3 2 0 0 0 0 0 0 2 3 0 1 0 1 0
  cardmatch query --file boards.csv --keep-going --json
  cardmatch query --file boards.csv --line --annotate`,
	}
	tables, out, in := tableFlag(cmd).orLive(), outputFlag(cmd).orAnnotate(), inputFlags(cmd)
	cmd.Flags().Bool("line", false, "print a shortest sequence of keys")
	cmd.Flags().Bool("after", false, "print the fewest keys after each of the nine keys")
	cmd.Flags().Bool("canonical", false, "print the position's canonical form")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		request, err := ask.Query(options(cmd))
		if err != nil {
			return err
		}
		printer, err := out.printer(request)
		if err != nil {
			return err
		}
		tables.live = tables.live || !printer.NeedsTable()
		return in.answer(args, tables, printer)
	}
	return cmd
}
