package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/cardmatch/game"
	"example.com/cardmatch/internal/ask"
	"example.com/cardmatch/internal/render"
	"example.com/cardmatch/lookup"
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
	names := cmd.Flags().String("keys", "", "replay these `KEYS`, between spaces or commas")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		keys, err := game.ParseKeys(*names)
		if err != nil {
			return fmt.Errorf("--keys: %w", err)
		}
		replay := cmd.Flags().Changed("keys")
		return in.answer(args, tables, out, func(t *lookup.Table) ask.Printer[game.Position] {
			explain := func(p game.Position) ask.Explanation {
				e := ask.Explain(t, p)
				if replay {
					e.Replay = ask.ReplayOf(t, p, keys)
				}
				return e
			}
			return printEach(out, explain, render.Page.Explanation)
		})
	}
	return cmd
}
