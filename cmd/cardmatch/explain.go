package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"example.com/cardmatch/internal/app/play"
	"example.com/cardmatch/internal/app/render"
	"example.com/cardmatch/lookup"
)

func newExplainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain POSITION",
		Short: "Show a shortest solution, or where your own keys were lost",
		Long: `Show a shortest solution, pair by pair. With --keys, replay your own keys
instead, and show where each was lost against the best play.

` + positionHelp + `

The keys are up down left right ctrl+up ctrl+down ctrl+left ctrl+right enter.`,
		Example: `  cardmatch explain '` + example + `'
  cardmatch explain --keys "enter down right right right enter" '` + example + `'`,
	}
	tables, out, position := tableFlag(cmd).orLive(), outputFlag(cmd), positionFlag(cmd)
	names := cmd.Flags().String("keys", "", "replay these `KEYS`, between spaces or commas")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		p, err := position.read(args)
		if err != nil {
			return err
		}
		keys, err := play.ParseKeys(*names)
		if err != nil {
			return fmt.Errorf("--keys: %w", err)
		}
		return tables.answering(func(t *lookup.Table) error {
			values := play.Values(t.MinKeys)
			e := values.Explain(p)
			if cmd.Flags().Changed("keys") {
				e.Replay = values.Replay(p, keys)
			}
			return out.print(e, func(page render.Page) { page.Explanation(e) })
		})
	}
	return cmd
}
