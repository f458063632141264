package main

import (
	"github.com/spf13/cobra"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/internal/render"
	"example.com/cardmatch/lookup"
)

func newHintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "hint [POSITION]",
		Short: "List the nine keys, with the keys that remain after each",
		Long:  "List the nine keys, with the keys that remain after each, and mark the best.\n\n" + positionHelp + "\n\n" + streamHelp,
		Example: `  cardmatch hint ` + quotedExample + `
  cardmatch hint --face-up 1,0 ` + quotedExample + `
  cardmatch hint --file boards.csv --json`,
	}
	tables, out, in := tableFlag(cmd).orLive(), outputFlag(cmd), inputFlags(cmd)

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		return in.answer(args, tables, out, func(t *lookup.Table) ask.Printer[game.Position] {
			return printEach(out, func(p game.Position) ask.Hint { return ask.HintOf(t, p) }, render.Page.Hint)
		})
	}
	return cmd
}
