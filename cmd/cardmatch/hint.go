package main

import (
	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/internal/render"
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
		if out.json {
			return in.answer(args, tables, ask.Hint.JSON())
		}
		return in.answer(args, tables, render.Hints(out.colour()))
	}
	return cmd
}
