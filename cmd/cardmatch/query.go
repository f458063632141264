package main

import (
	"errors"

	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/ask"
)

func newQueryCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "query [POSITION]",
		Short: "Print the fewest keys that clear a board",
		Long: `Print the fewest keys that clear a board, on one line.

` + positionHelp + "\n\n" + streamHelp + `

--after prints nine numbers instead: the fewest keys that remain after each of
up down left right ctrl+up ctrl+down ctrl+left ctrl+right enter.
--canonical prints the position instead, in a form that is the same for all its
rotations, mirror images and numberings of the pictures.`,
		Example: `  cardmatch query ` + quotedExample + `
  cardmatch query --live --face-up 0,3 1 0 0 3 2 0 0 0 0 0 0 2 3 0 1 0 1 0
  cardmatch query --file boards.csv --keep-going --json
  cardmatch query --file boards.csv --after`,
	}
	tables, out, in := tableFlag(cmd).orLive(), outputFlag(cmd), inputFlags(cmd)
	var query ask.Query
	cmd.Flags().BoolVar(&query.After, "after", false, "print the fewest keys after each of the nine keys")
	cmd.Flags().BoolVar(&query.Canonical, "canonical", false, "print the position's canonical form")

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if query.After && query.Canonical {
			// A turned board has its keys turned too, so the values would be those of other keys.
			return errors.New(`--after and --canonical do not go together, as the values would not be the canonical position's; pipe "query --canonical" into "query --after"`)
		}
		query.JSON = out.json
		tables.live = tables.live || !query.NeedsValues()
		return in.answer(args, tables, out, query.Printer)
	}
	return cmd
}
