package main

import (
	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/internal/render"
)

func newExplainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain [POSITION]",
		Short: "Show a shortest solution, or where your own keys were lost",
		Long: `Show a shortest solution, pair by pair. With --keys, replay your own keys
instead, and show where each was lost against the best play.

` + positionHelp + "\n\n" + streamHelp + `

The keys are up down left right ctrl+up ctrl+down ctrl+left ctrl+right enter.`,
		Example: `  cardmatch explain ` + quotedExample + `
  cardmatch explain --keys "enter down right right right enter" ` + quotedExample + `
  cardmatch explain --file boards.csv --json`,
	}
	tables, out, in := tableFlag(cmd).orLive(), outputFlag(cmd), inputFlags(cmd)
	cmd.Flags().String("keys", "", "replay these `KEYS`, between spaces or commas")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		request, err := ask.Explain(options(cmd))
		if err != nil {
			return err
		}
		if out.json {
			return in.answer(args, tables, request.JSON())
		}
		return in.answer(args, tables, render.Explanations(request, out.colour()))
	}
	return cmd
}
